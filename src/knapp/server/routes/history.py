"""The caller's finished games."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from typing_extensions import TypedDict

from knapp.server.engine import EngineNotReady
from knapp.server.limits import TooMany
from knapp.server.routes.common import Caller, Me, json_response
from knapp.server.service import change_table, free_code
from knapp.store.store import Rows
from knapp.tables import history
from knapp.tables.view import Summary, record_of, summary_of

router = APIRouter(prefix="/api/me/history", tags=["history"])

PAGE = 20
TREND = 100
REVIEWS_A_REQUEST = 5


class Point(TypedDict):
    code: str
    finished_at: int
    total: int
    lost: float | None


class Trend(TypedDict):
    games: list[Point]


class History(TypedDict):
    count: int
    mean: float | None
    games: list[Summary]


class Imported(TypedDict):
    added: int
    known: int


@router.get("")
async def read_history(me: Me, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> History:
    """Twenty games, latest first. The mean is of games in which the caller had one seat."""

    def work(rows: Rows) -> History:
        count, mean = rows.history.count_and_mean(me.device)
        games = [summary_of(t, me.device) for t in rows.history.finished(me.device, skip, PAGE)]
        return {"count": count, "mean": mean, "games": games}

    return await me.service.read(work)


@router.get("/trend", response_model=Trend)
async def read_trend(me: Me) -> Response:
    """Points lost in the last hundred games. Each call reviews a few of those still at null."""
    results = await me.service.read(lambda rows: rows.history.results(me.device, TREND))
    unreviewed = [result.code for result in results if result.lost is None]
    lost = {}
    with suppress(EngineNotReady, TooMany):
        for code in unreviewed[:REVIEWS_A_REQUEST]:
            lost[code] = await _note_lost(me, code)
    games = [{**r._asdict(), "lost": lost.get(r.code, r.lost)} for r in reversed(results)]
    return json_response({"games": games})


async def _note_lost(me: Caller, code: str) -> float:
    table = await me.service.load(code)
    colours = [seat.colour for seat in table.seats_of(me.device)]
    lost = float(await me.ask_engine("lost", {"record": record_of(table), "colours": colours}))
    await me.service.write(lambda rows: rows.history.note_lost(me.device, code, lost))
    return lost


@router.get("/export")
async def export_history(me: Me) -> Response:
    me.pay_engine(10)

    def work(rows: Rows) -> Response:
        return json_response(history.export_history(rows.history.finished(me.device), me.device))

    return await me.service.read(work)


@router.post("/import")
async def import_history(
    request: Request, me: Me, body: Annotated[dict[str, Any], Body()]
) -> Imported:
    """Adds the games that the caller does not have yet. If one cannot be read, none is added."""
    me.pay_engine(len(await request.body()) / 2**16)
    tables = await asyncio.to_thread(history.import_history, body, me.device)

    def work(rows: Rows) -> Imported:
        known = rows.history.fingerprints(me.device)
        before = len(known)
        for table in reversed(tables):
            if (mark := history.fingerprint(table.require_game())) not in known:
                known.add(mark)
                added = rows.tables.add(replace(table, code=free_code(rows)))
                if added.day and not added.replay:
                    rows.daily.note_try(me.device, added.day, added.code)
        return {"added": len(known) - before, "known": len(tables) - len(known) + before}

    return await me.service.write(work)


@router.delete("", status_code=204)
async def delete_history(me: Me) -> None:
    """Deletes the caller's finished games. In a shared game the seat stays, nameless."""

    def work(rows: Rows) -> None:
        for code in rows.history.codes(me.device, finished_only=True):
            change_table(rows, code, partial(history.forget, device=me.device))
        rows.daily.forget(me.device)

    await me.service.write(work)
