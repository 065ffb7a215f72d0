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
        if self.is_behind(table.version):
            self._table = table
            self._fresh.set()

    def is_behind(self, version: int) -> bool:
        return self._table is None or self._table.version < version

    def repeat(self) -> None:
        if self._table:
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

    def codes(self) -> list[str]:
        return list(self._watchers)

    def is_behind(self, code: str, version: int) -> bool:
        return any(watcher.is_behind(version) for watcher in self._watchers.get(code, ()))

    def repeat_all(self) -> None:
        for watchers in self._watchers.values():
            for watcher in watchers:
                watcher.repeat()
