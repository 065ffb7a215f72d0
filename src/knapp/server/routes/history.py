"""The caller's finished games."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, NotRequired

from fastapi import APIRouter, Body, Query, Request, Response
from typing_extensions import TypedDict

from knapp.server.engine import EngineNotReady
from knapp.server.limits import TooMany
from knapp.server.routes.common import Caller, Me, json_response
from knapp.server.service import free_code, in_parts
from knapp.store.faults import Damaged
from knapp.store.store import Rows
from knapp.tables import history
from knapp.tables.table import Table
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


class Shortfall(TypedDict):
    unreadable: NotRequired[int]


class History(Shortfall):
    count: int
    mean: float | None
    games: list[Summary]


class Imported(TypedDict):
    added: int
    known: int


@router.get("")
async def read_history(me: Me, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> History:
    """Twenty games, latest first. The mean is of games in which the caller had one seat."""
    count, mean = await me.service.read(lambda rows: rows.history.count_and_mean(me.device))
    codes = await me.service.read(lambda rows: rows.history.finished(me.device, skip, PAGE))
    tables, damaged = await me.service.load_all(codes)
    games = [summary_of(table, me.device) for table in tables]
    return {"count": count, "mean": mean, "games": games, **_shortfall(damaged)}


def _shortfall(damaged: list[str]) -> Shortfall:
    return {"unreadable": len(damaged)} if damaged else {}


@router.get("/trend", response_model=Trend)
async def read_trend(me: Me) -> Response:
    """Points lost in the last hundred games. Each call reviews a few of those still at null."""
    results = await me.service.read(lambda rows: rows.history.results(me.device, TREND))
    unreviewed = [result.code for result in results if result.lost is None]
    lost, damaged = {}, set()
    with suppress(EngineNotReady, TooMany):
        for code in unreviewed:
            try:
                lost[code] = await _note_lost(me, code)
            except Damaged:
                damaged.add(code)
            if len(lost) == REVIEWS_A_REQUEST:
                break
    results = [result for result in reversed(results) if result.code not in damaged]
    games = [{**r._asdict(), "lost": lost.get(r.code, r.lost)} for r in results]
    return json_response({"games": games})


async def _note_lost(me: Caller, code: str) -> float:
    table = await me.service.load(code)
    colours = [seat.colour for seat in table.seats_of(me.device)]
    lost = float(await me.ask_engine("lost", {"record": record_of(table), "colours": colours}))
    await me.service.write(lambda rows: rows.history.note_lost(me.device, code, lost))
    return lost


@router.get("/export")
async def export_history(me: Me) -> Response:
    """All finished games. `unreadable` counts any that are damaged, and so left out."""
    me.pay_engine(10)
    codes = await me.service.read(lambda rows: rows.history.finished(me.device))
    tables, damaged = await me.service.load_all(codes)
    exported = await asyncio.to_thread(history.export_history, tables, me.device)
    return json_response({**exported, **_shortfall(damaged)})


@router.post("/import")
async def import_history(
    request: Request, me: Me, body: Annotated[dict[str, Any], Body()]
) -> Imported:
    """Adds the games that the caller does not have yet. If one cannot be read, none is added."""
    me.pay_engine(len(await request.body()) / 2**16)
    tables = await asyncio.to_thread(history.import_history, body, me.device)

    def add(part: list[Table], rows: Rows) -> int:
        known = rows.history.fingerprints(me.device)
        before = len(known)
        for table in part:
            if (mark := history.fingerprint(table.require_game())) not in known:
                known.add(mark)
                added = rows.tables.add(replace(table, code=free_code(rows)))
                if added.day and not added.replay:
                    rows.daily.note_try(me.device, added.day, added.code)
        return len(known) - before

    added = sum([await me.service.write(partial(add, part)) for part in in_parts(tables[::-1])])
    return {"added": added, "known": len(tables) - added}


@router.delete("", status_code=204)
async def delete_history(me: Me) -> None:
    """Deletes the caller's finished games. In a shared game the seat stays, nameless."""
    codes = await me.service.read(lambda rows: rows.history.codes(me.device, finished_only=True))
    for code in await me.service.change_each(codes, partial(history.forget, device=me.device)):
        await me.service.write(partial(_drop, me.device, code))
    await me.service.write(lambda rows: rows.daily.forget(me.device))


def _drop(device: str, code: str, rows: Rows) -> None:
    rows.history.drop(device, code)
    rows.tables.delete_if_deserted(code)
