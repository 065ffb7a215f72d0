"""Tells the sockets in this process about changed tables."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from knapp.tables.table import Table


class Watcher:
    """Holds only the newest table, so a slow socket skips versions and piles nothing up."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._fresh = asyncio.Event()

    def offer(self, table: Table) -> None:
        if self._table is None or table.version > self._table.version:
            self._table = table
            self._fresh.set()

    def repeat(self) -> None:
        self._fresh.set()

    async def next(self) -> Table:
        await self._fresh.wait()
        self._fresh.clear()
        assert self._table is not None
        return self._table


class Hub:
    def __init__(self) -> None:
        self._watchers: defaultdict[str, set[Watcher]] = defaultdict(set)

    @contextmanager
    def watch(self, code: str) -> Iterator[Watcher]:
        watcher = Watcher()
        self._watchers[code].add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[code].discard(watcher)
            if not self._watchers[code]:
                del self._watchers[code]

    def publish(self, table: Table) -> None:
        for watcher in self._watchers.get(table.code, ()):
            watcher.offer(table)
