"""Matches: any number of players on the same dice."""

from typing import Literal

from fastapi import Request, Response
from pydantic import BaseModel, StrictBool

from knapp.actions import matches
from knapp.formats.review import Debrief
from knapp.formats.values import layout_from_json
from knapp.locales import Language, Words
from knapp.matches.spreadsheet import COLUMNS, results_csv
from knapp.matches.view import MatchSheet, MatchView
from knapp.server.background.debriefs import Debriefs
from knapp.server.routes.common import Code, Me, Switch, Viewer, json_response, service_of, topic
from knapp.tables.view_types import View

router = topic(prefix="/api", tags=["matches"])


class MatchSetup(BaseModel):
    paced: StrictBool
    layout: list[str] | None = None
    club: str | None = None


class Player(BaseModel):
    name: str


@router.post("/matches", status_code=201)
async def open_match(me: Me, body: MatchSetup) -> MatchView:
    """The caller is the host. In a paced match all play each roll together."""
    layout = layout_from_json(body.layout)
    club = await me.club_named(body.club)
    me.pay_for_table()
    return await me.write(matches.open_match, layout, body.paced, club)


@router.get("/matches/{code}", response_model=MatchView)
async def read_match(request: Request, code: Code, viewer: Viewer) -> Response:
    """`entry` is the code of the caller's table in it."""
    view = await service_of(request).read(lambda rows: matches.read_match(rows, viewer, code))
    return json_response(view)


@router.post("/matches/{code}/entries", response_model=View)
async def enter(me: Me, code: Code, body: Player) -> Response:
    """The caller's solo table in the match, the same one every time."""
    me.pay_for_table()
    return me.view(await me.write(matches.enter, code, body.name))


@router.delete("/matches/{code}/entries/{number}")
async def remove_entry(me: Me, code: Code, number: int) -> MatchView:
    return await me.write(matches.remove_entry, code, number)


@router.put("/matches/{code}/rolls/{n}")
async def show_roll(me: Me, code: Code, n: int) -> MatchView:
    """The host of a paced match shows the next roll. A repeat changes nothing."""
    return await me.write(matches.show_roll, code, n)


@router.put("/matches/{code}/hidden")
async def hide_ranking(me: Me, code: Code, body: Switch) -> MatchView:
    """While it is hidden, each sees only their own total, and nobody the sheets."""
    return await me.write(matches.hide_ranking, code, body.on)


@router.put("/matches/{code}/sums")
async def ask_for_sums(me: Me, code: Code, body: Switch) -> MatchView:
    """While it is on, the page has every player work out the sums."""
    return await me.write(matches.ask_for_sums, code, body.on)


@router.post("/matches/{code}/end")
async def end_match(me: Me, code: Code) -> MatchView:
    """Unfinished sheets count as they stand."""
    return await me.write(matches.end_match, code)


@router.get("/matches/{code}/sheets", response_model=list[MatchSheet])
async def read_sheets(request: Request, code: Code, viewer: Viewer) -> Response:
    """Best first, once the caller has finished or the match is over."""
    sheets = await service_of(request).read(lambda rows: matches.read_sheets(rows, viewer, code))
    return json_response(sheets)


@router.get("/matches/{code}/debrief", response_model=Debrief)
async def read_debrief(request: Request, code: Code, _: Viewer) -> Response:
    """After the end: the champion's sheet on these rolls, and the round that cost most."""
    debriefs: Debriefs = request.app.state.debriefs
    return json_response(await debriefs.of(code))


@router.get(
    "/matches/{code}/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def download_results(
    me: Me, code: Code, lang: Language = Language.ENGLISH, separator: Literal[",", ";"] = ","
) -> Response:
    """For the host. Where decimals have a comma, spreadsheets expect semicolons."""
    scoreboard, t = await me.read(matches.read_results, code), Words(lang)
    content = results_csv(scoreboard, [t(f"column.{name}") for name in COLUMNS], separator)
    headers = {"Content-Disposition": f'attachment; filename="knapp-{scoreboard.code}.csv"'}
    return Response(content, 200, headers, "text/csv")
