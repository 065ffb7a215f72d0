"""What the routes work with: load, apply, save, then push."""

import asyncio
from collections.abc import Callable
from random import SystemRandom
from typing import TypeVar

from knapp.server.engine import Engine
from knapp.server.hub import Hub
from knapp.store.devices import digest
from knapp.store.store import Rows, Store
from knapp.tables.codes import new_code
from knapp.tables.play import carry_on
from knapp.tables.table import Table

T = TypeVar("T")
Step = Callable[[Table], Table]

KNOWN_DEVICES = 20_000
RANDOM = SystemRandom()


def free_code(rows: Rows) -> str:
    while rows.tables.find(code := new_code(RANDOM)):
        pass
    return code


def add_table(rows: Rows, table: Table) -> Table:
    return rows.tables.add(carry_on(table, RANDOM, rows.now))


def change_table(rows: Rows, code: str, step: Step) -> Table:
    table = rows.tables.load(code)
    return rows.tables.save(table, carry_on(step(table), RANDOM, rows.now))


class Service:
    def __init__(self, store: Store, engine: Engine) -> None:
        self.store = store
        self.hub = Hub()
        self.engine = engine
        self.on_saved: list[Callable[[Table], None]] = [self.hub.publish]
        self._known_devices: set[str] = set()

    def now(self) -> float:
        return self.store.clock()

    async def read(self, work: Callable[[Rows], T]) -> T:
        return await asyncio.to_thread(self.store.read, work)

    async def write(self, work: Callable[[Rows], T]) -> T:
        result, changed = await asyncio.to_thread(self.store.write, work)
        for table in changed:
            for listener in self.on_saved:
                listener(table)
        return result

    async def load(self, code: str) -> Table:
        return await self.read(lambda rows: rows.tables.load(code))

    async def change(self, code: str, step: Step) -> Table:
        return await self.write(lambda rows: change_table(rows, code, step))

    async def device_of(self, key: str) -> str | None:
        device = digest(key)
        # Devices are never deleted, so one found once need not be looked up again.
        if device not in self._known_devices:
            if not await self.read(lambda rows: rows.devices.exists(device)):
                return None
            if len(self._known_devices) >= KNOWN_DEVICES:
                self._known_devices.clear()
            self._known_devices.add(device)
        return device
