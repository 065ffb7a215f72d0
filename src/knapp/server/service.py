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
from knapp.store.faults import Damaged
from knapp.store.store import Rows, Store
from knapp.tables.codes import new_code
from knapp.tables.errors import NotFound
from knapp.tables.play import carry_on
from knapp.tables.table import Table

T = TypeVar("T")
Step = Callable[[Table], Table]

KNOWN_DEVICES = 20_000
LARGEST_BATCH = 64
PART = 20  # Long work takes so many tables at a time, and so never holds a lock for long.
RANDOM = SystemRandom()


def in_parts(items: list[T]) -> list[list[T]]:
    return [items[start : start + PART] for start in range(0, len(items), PART)]


def free_code(rows: Rows) -> str:
    while rows.tables.find(code := new_code(RANDOM)):
        pass
    return code


def add_table(rows: Rows, table: Table) -> Table:
    return rows.tables.add(carry_on(table, RANDOM, rows.now))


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

    async def load_all(self, codes: list[str]) -> tuple[list[Table], list[str]]:
        """The tables that still exist, in order, and the codes of those that are damaged."""
        found: dict[str, Table | Damaged] = {}
        for part in in_parts(codes):
            found |= await self._find_all(part)
        damaged = [code for code, table in found.items() if isinstance(table, Damaged)]
        return [table for table in found.values() if isinstance(table, Table)], damaged

    async def _find_all(self, codes: list[str]) -> dict[str, Table | Damaged]:
        try:
            return await self.read(lambda rows: rows.tables.find_all(codes))
        except Damaged as damage:
            if len(codes) == 1:
                return {codes[0]: damage}
            return {code: t for one in codes for code, t in (await self._find_all([one])).items()}

    async def change_each(self, codes: list[str], step: Step) -> list[str]:
        """Leaves room for others' moves between parts. Returns the codes of damaged tables."""
        skipped = []
        for part in in_parts(codes):
            # Decoding is most of the work, and here it holds no lock.
            tables, damaged = await self.load_all(part)
            skipped += damaged
            changes = [self.change(table.code, step) for table in tables]
            for outcome in await asyncio.gather(*changes, return_exceptions=True):
                if isinstance(outcome, Exception) and not isinstance(outcome, NotFound):
                    raise outcome
        return skipped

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
            results = await self._save([entry[:2] for entry in batch])
            for (*_, outcome), result in zip(batch, results, strict=True):
                with suppress(asyncio.InvalidStateError):  # The caller has gone.
                    if isinstance(result, Exception):
                        outcome.set_exception(result)
                    else:
                        outcome.set_result(result)

    async def _save(self, steps: list[tuple[str, Step]]) -> list[Table | Exception]:
        try:
            return await self.write(partial(_change_tables, steps))
        except Exception as error:
            if isinstance(error, Damaged) and len(steps) > 1:  # It may be one table's alone.
                return [result for step in steps for result in await self._save([step])]
            return [error] * len(steps)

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
