"""The caller's own games."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from knapp.actions import copies, history
from knapp.jobs.catalogue import points_lost
from knapp.server.engine import EngineNotReady
from knapp.server.limits import TooMany
from knapp.server.routes.common import Code, Me, json_response
from knapp.tables.codes import tidy_code
from knapp.tables.handover import leave

router = APIRouter(prefix="/api/me", tags=["history"])


class Selection(BaseModel):
    codes: list[str] = Field(max_length=100)


class Trend(TypedDict):
    games: list[history.Point]


@router.get("")
async def read_overview(me: Me) -> history.Overview:
    """Games under way, latest first, the best solo game, matches of the last 30 days, clubs."""
    return await me.look_up(history.read_overview)


@router.delete("/tables/{code}", status_code=204)
async def leave_table(me: Me, code: Code) -> None:
    """Leaves for good. A stand-in plays on, and a table with nobody left is deleted."""
    await me.service.change(code, lambda table: leave(table, me.device))


@router.get("/history")
async def read_history(me: Me, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> history.History:
    """Twenty games, latest first. The mean is of games in which the caller had one seat."""
    return await me.look_up(history.read_history, skip)


@router.get("/history/trend")
async def read_trend(me: Me) -> Trend:
    """Points lost in the last hundred games. Each call reviews a few of those still at null."""
    points, unreviewed = await me.look_up(history.read_trend)
    with suppress(EngineNotReady, TooMany):
        for code, seat in unreviewed.items():
            points[code]["lost"] = lost = await me.ask_engine(points_lost, seat)
            await me.write(history.note_lost, code, lost)
    return {"games": list(reversed(points.values()))}


@router.get("/history/export", response_model=dict[str, Any])
async def export_history(me: Me) -> Response:
    """All finished games. `unreadable` counts any that are damaged, and so left out."""
    me.pay_engine(10)
    return json_response(await me.work_through(history.export_history))


@router.get("/history/index", response_model=copies.HistoryIndex)
async def read_index(me: Me, seen: str = "") -> Response:
    """What the server holds, by game id. `holdings` is null while the `mark` is the one `seen`.

    The `epoch` changes when the history is deleted or moves to another device.
    """
    return json_response(await me.read(copies.read_index, seen))


@router.post("/history/export", response_model=dict[str, Any])
async def export_some(me: Me, body: Selection) -> Response:
    """Only these games, without any that are gone or damaged."""
    me.pay_engine(len(body.codes) / 20)
    return json_response(await me.work_through(copies.export_some, [*map(tidy_code, body.codes)]))


@router.post("/history/import")
async def import_history(
    me: Me, body: Annotated[dict[str, Any], Body()], skip_damaged: bool = False
) -> history.Imported:
    """Adds the games that the caller does not have yet. Send up to 100 at a time.

    If one cannot be read, none is added, unless `skip_damaged` asks to have such games listed.
    """
    me.pay_for_upload()
    return await me.work_through(history.import_history, body, skip_damaged)


@router.delete("/history", status_code=204)
async def delete_history(me: Me) -> None:
    """Deletes the caller's finished games. Where others played too, the result stays, nameless."""
    await me.work_through(history.delete_history)
