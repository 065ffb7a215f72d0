"""The caller's own games."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from knapp.server.routes.common import Code, Me
from knapp.tables.handover import leave
from knapp.tables.view import Summary, summary_of

router = APIRouter(prefix="/api/me", tags=["me"])

MOST_UNDER_WAY = 50


class Best(TypedDict):
    code: str
    total: int


class Overview(TypedDict):
    under_way: list[Summary]
    best: Best | None


@router.get("")
async def read_overview(me: Me) -> Overview:
    """Games under way, latest first, and the best solo game."""
    codes = await me.service.read(lambda rows: rows.history.under_way(me.device, MOST_UNDER_WAY))
    tables, _ = await me.service.load_all(codes)
    best = await me.service.read(lambda rows: rows.history.best_solo(me.device))
    return {
        "under_way": [summary_of(table, me.device) for table in tables],
        "best": {"code": best[0], "total": best[1]} if best else None,
    }


@router.delete("/tables/{code}", status_code=204)
async def leave_table(me: Me, code: Code) -> None:
    """Leaves for good. A stand-in plays on, and a table with nobody left is deleted."""
    await me.service.change(code, lambda table: leave(table, me.device))
