"""What the routes work with: load, apply, save, then push."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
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
LARGEST_BATCH = 64
RANDOM = SystemRandom()


def free_code(rows: Rows) -> str:
    while rows.tables.find(code := new_code(RANDOM)):
        pass
    return code


def add_table(rows: Rows, table: Table) -> Table:
    return rows.tables.add(carry_on(table, RANDOM, rows.now))


def change_table(rows: Rows, code: str, step: Step) -> Table:
    table = rows.tables.load(code)
    return rows.tables.save(table, _advance(rows, step, table))


def _advance(rows: Rows, step: Step, table: Table) -> Table:
    return carry_on(step(table), RANDOM, rows.now)


def _change_tables(steps: list[tuple[str, Step]], rows: Rows) -> list[Table | Exception]:
    return rows.tables.change_all([(code, partial(_advance, rows, step)) for code, step in steps])


class Service:
    def __init__(self, store: Store, engine: Engine) -> None:
        self.store = store
        self.engine = engine
        self.hub = Hub()
        self.on_saved: list[Callable[[Table], None]] = [self.hub.publish]
        self._known_devices: set[str] = set()
        # Apart, so that writers waiting for a lock never keep a reader waiting.
        self._readers, self._writers = ThreadPoolExecutor(4), ThreadPoolExecutor(5)
        self._waiting: list[tuple[str, Step, asyncio.Future[Table]]] = []
        self._saving: asyncio.Task[None] | None = None

    def now(self) -> float:
        return self.store.clock()

    def close(self) -> None:
        for threads in (self._readers, self._writers):
            threads.shutdown(wait=False, cancel_futures=True)
        self.store.engine.dispose()

    async def read(self, work: Callable[[Rows], T]) -> T:
        return await asyncio.wrap_future(self._readers.submit(self.store.read, work))

    async def write(self, work: Callable[[Rows], T]) -> T:
        result, changed = await asyncio.wrap_future(self._writers.submit(self.store.write, work))
        for table in changed:
            for listener in self.on_saved:
                listener(table)
        return result

    async def load(self, code: str) -> Table:
        return await self.read(lambda rows: rows.tables.load(code))

    async def change(self, code: str, step: Step) -> Table:
        """Changes that arrive during one commit share the next, and its wait for the disk."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((code, step, outcome))
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_waiting())
        table: Table = await outcome
        return table

    async def _save_waiting(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            try:
                results = await self.write(partial(_change_tables, [entry[:2] for entry in batch]))
            except Exception as error:
                results = [error] * len(batch)
            for (*_, outcome), result in zip(batch, results, strict=True):
                with suppress(asyncio.InvalidStateError):  # The caller has gone.
                    if isinstance(result, Exception):
                        outcome.set_exception(result)
                    else:
                        outcome.set_result(result)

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
