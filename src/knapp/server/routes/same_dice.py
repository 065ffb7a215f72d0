"""Challenges and the daily game."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Response
from pydantic import AfterValidator, BaseModel
from typing_extensions import TypedDict

from knapp.formats.record import record_from_json
from knapp.formats.values import ScoreJson, score_to_json
from knapp.rules.colour import COLOURS, Colour
from knapp.rules.dice import Dice
from knapp.rules.game import ROUNDS
from knapp.rules.sheet import Sheet
from knapp.server.routes.common import Code, Me
from knapp.server.service import RANDOM, add_table, free_code
from knapp.store.store import Rows
from knapp.tables import same_dice
from knapp.tables.codes import tidy_code
from knapp.tables.errors import NotNow
from knapp.tables.table import Rival, Table
from knapp.tables.view import Summary, View, record_of, summary_of

router = APIRouter(prefix="/api", tags=["same dice"])

Token = Annotated[str, Path(), AfterValidator(lambda token: tidy_code(token).lower())]


class Entrant(BaseModel):
    name: str = ""


class ChallengeLink(TypedDict):
    token: str


class Challenge(TypedDict):
    name: str
    colour: Colour
    total: int


class Contender(TypedDict):
    who: Literal["sender", "champion"]
    name: str
    sheet: list[list[int | None]]
    score: ScoreJson


class Daily(TypedDict):
    first_try: Summary | None
    streak: int


@router.post("/tables/{code}/challenges/{colour}")
async def offer_challenge(me: Me, code: Code, colour: Colour) -> ChallengeLink:
    """A token with which anyone can play one's finished game's rolls, colour and layout."""

    def work(rows: Rows) -> str:
        table = rows.tables.load(code)
        table.require_own_seat(me.device, colour)
        table.require_finished()
        return rows.challenges.offer(Rival(code, colour))

    return {"token": await me.service.write(work)}


@router.get("/challenges/{token}")
async def read_challenge(me: Me, token: Token) -> Challenge:
    rival = await me.service.read(lambda rows: rows.challenges.load(token))
    name, sheet = _result(await me.service.load(rival.code), rival.colour)
    return {"name": name, "colour": rival.colour, "total": sheet.score.total}


@router.post("/challenges/{token}", status_code=201, response_model=View)
async def accept_challenge(me: Me, token: Token, body: Entrant) -> Response:
    def work(rows: Rows) -> Table:
        code, colour = rows.challenges.load(token)
        source = rows.tables.load(code)
        table = same_dice.challenge_table(free_code(rows), me.device, body.name, source, colour)
        day = source.day
        open_day = day and same_dice.is_today(date.fromisoformat(day), rows.now)
        if day and open_day and rows.daily.first_try(me.device, day) is None:
            # These are the day's rolls, so this is the caller's first try at them.
            rows.daily.note_try(me.device, day, table.code)
            table = replace(table, day=day, replay=False)
        return add_table(rows, table)

    return me.view(await me.open_table(work), 201)


@router.get("/tables/{code}/comparison")
async def compare(me: Me, code: Code) -> list[Contender]:
    """What the champion, and a challenge's sender, made of a finished solo game's dice."""
    table = await me.service.load(code)
    table.require_finished()
    if len(table.seats) > 1:
        raise NotNow("not_solo", "only a solo game has a comparison")
    contenders = []
    if rival := table.rival:
        source = await me.service.read(lambda rows: rows.tables.find(rival.code))
        if source and source.phase == "finished":
            contenders.append(_contender("sender", *_result(source, rival.colour)))
    replayed = record_from_json(await me.ask_engine("replay", record_of(table)))
    return [*contenders, _contender("champion", "Champion", replayed.sheet(table.seats[0].colour))]


@router.get("/daily/{day}")
async def read_daily(me: Me, day: date) -> Daily:
    """The caller's first try on that day, and their streak as of then."""

    def work(rows: Rows) -> Daily:
        table = rows.tables.find(rows.daily.first_try(me.device, day.isoformat()) or "")
        return {
            "first_try": summary_of(table, me.device) if table else None,
            "streak": same_dice.streak(rows.daily.finished_days(me.device), day),
        }

    return await me.service.read(work)


@router.post("/daily/{day}", response_model=View)
async def play_daily(me: Me, day: date, body: Entrant) -> Response:
    """Starts that day's game, or returns the caller's first try. It must be today somewhere."""
    if not same_dice.is_today(day, me.service.now()):
        raise NotNow("not_today", f"{day} is not today anywhere on Earth")
    drawn = RANDOM.choice(COLOURS), tuple(Dice.roll(RANDOM) for _ in range(ROUNDS))

    def work(rows: Rows) -> Table:
        tried = rows.daily.first_try(me.device, day.isoformat())
        if tried and (table := rows.tables.find(tried)):
            return table
        deal = rows.daily.deal(day.isoformat(), *drawn)
        table = same_dice.daily_table(
            free_code(rows), me.device, body.name, day, *deal, again=bool(tried)
        )
        rows.daily.note_try(me.device, day.isoformat(), table.code)
        return add_table(rows, table)

    return me.view(await me.open_table(work))


def _result(table: Table, colour: Colour) -> tuple[str, Sheet]:
    seat = table.seat(colour)
    return seat.name if seat else "", table.require_finished().sheet(colour)


def _contender(who: Literal["sender", "champion"], name: str, sheet: Sheet) -> Contender:
    return {"who": who, "name": name, "sheet": sheet.rows, "score": score_to_json(sheet.score)}
