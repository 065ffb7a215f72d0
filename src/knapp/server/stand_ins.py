"""Moves for absent players. Due seats are found from the database, so a restart loses none."""

import asyncio
import logging
from contextlib import suppress

from knapp.rules.position import Position
from knapp.server.service import Service
from knapp.tables.absence import due_seats, move_for

POLL_SECONDS = 0.5
_log = logging.getLogger(__name__)


async def play_stand_ins(service: Service) -> None:
    while True:
        service.something_due.clear()
        try:
            for table in await service.read(lambda rows: rows.tables.due()):
                for seat in due_seats(table, service.now()):
                    await _move(service, table.code, table.require_game().position(seat.colour))
        except Exception:
            _log.exception("a stand-in could not move, and will try again")
        with suppress(TimeoutError):
            await asyncio.wait_for(service.something_due.wait(), POLL_SECONDS)


async def _move(service: Service, code: str, position: Position) -> None:
    move = max(position.legal_moves(), key=position.points)
    await service.change(code, lambda table: move_for(table, position, move, service.now()))
