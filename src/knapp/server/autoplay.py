"""Moves for bots and stand-ins."""

import asyncio
import logging

from knapp.server.engine import EngineNotReady
from knapp.server.service import Service
from knapp.tables.automatic import due_seats, level_of, move_for
from knapp.tables.table import Table

POLL_SECONDS = 0.5
_log = logging.getLogger(__name__)


class Autoplay:
    """Acts on this process's own changes at once, and on the rest by asking the database.

    So it needs no memory of its own, and carries on after a restart or another process's death.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._thinking: dict[str, asyncio.Task[None]] = {}

    def consider(self, table: Table) -> None:
        if not self._service.engine.ready or not due_seats(table, self._service.now()):
            return
        if table.code not in self._thinking:
            self._thinking[table.code] = asyncio.create_task(self._play(table))

    async def run(self) -> None:
        try:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                try:
                    for table in await self._service.read(lambda rows: rows.tables.due()):
                        self.consider(table)
                except Exception as error:
                    _log.warning("cannot look for bots that are due: %s", error)
        finally:
            for task in self._thinking.values():
                task.cancel()

    async def _play(self, table: Table) -> None:
        service = self._service
        seats = due_seats(table, service.now())
        positions = [table.require_game().position(seat.colour) for seat in seats]

        def play_all(current: Table) -> Table:
            for position, move in zip(positions, moves, strict=True):
                current = move_for(current, position, move, service.now())
            return current

        try:
            moves = await asyncio.gather(
                *map(service.engine.choose_move, map(level_of, seats), positions)
            )
            saved = await service.change(table.code, play_all)
        except Exception as error:
            if not isinstance(error, EngineNotReady):
                _log.warning("a bot could not move, and will try again: %s", error)
            return
        finally:
            del self._thinking[table.code]
        self.consider(saved)
