"""Units of work on the database. All of this blocks, so call it from a thread."""

import time
from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from sqlalchemy import Connection, Engine

from knapp.store.cache import DecodedTables
from knapp.store.devices import DeviceRows
from knapp.store.history import HistoryRows
from knapp.store.same_dice import ChallengeRows, DailyRows
from knapp.store.tables import Overtaken, TableRows
from knapp.tables.table import Table

T = TypeVar("T")


class Rows:
    """The database, as one unit of work sees it."""

    def __init__(self, connection: Connection, cache: DecodedTables, now: float) -> None:
        self.now = now
        self.tables = TableRows(connection, cache, now)
        self.history = HistoryRows(connection, cache)
        self.challenges = ChallengeRows(connection)
        self.daily = DailyRows(connection)
        self.devices = DeviceRows(connection, now)


class Store:
    def __init__(self, engine: Engine, clock: Callable[[], float] = time.time) -> None:
        self.engine = engine
        self.clock = clock
        self._cache = DecodedTables()
        # SQLite's own waiting is a sleep and retry; a lock hands over at once.
        self._writing = Lock()

    def read(self, work: Callable[[Rows], T]) -> T:
        with self.engine.connect() as connection:
            return work(Rows(connection, self._cache, self.clock()))

    def write(self, work: Callable[[Rows], T]) -> tuple[T, list[Table]]:
        """Commits all of the work or none. Returns its result and the tables that it changed."""
        while True:
            try:
                with self._writing, self.engine.begin() as connection:
                    rows = Rows(connection, self._cache, self.clock())
                    return work(rows), rows.tables.changed
            except Overtaken:
                continue
