"""Units of work on the database. All of this blocks, so call it from a thread."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy import exc as sql

from knapp.rules.errors import KnappError
from knapp.store.cache import DecodedTables
from knapp.store.changes import announce
from knapp.store.database import LOCK_SECONDS, is_sqlite
from knapp.store.devices import DeviceRows
from knapp.store.history import HistoryRows
from knapp.store.same_dice import ChallengeRows, DailyRows
from knapp.store.tables import Overtaken, TableRows
from knapp.tables.table import Table

T = TypeVar("T")

CLASHES = 5
_log = logging.getLogger(__name__)


class Unavailable(KnappError):
    """The database is down, locked or full. Nothing is confirmed, and a retry is safe."""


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
        self.shared = not is_sqlite(engine.url)
        self._cache = DecodedTables()
        self._writing = Lock()
        self._complained = -float("inf")

    def read(self, work: Callable[[Rows], T]) -> T:
        with self._outages(), self.engine.connect() as connection:
            return work(Rows(connection, self._cache, self.clock()))

    def write(self, work: Callable[[Rows], T]) -> tuple[T, list[Table]]:
        """Commits all of the work or none. Returns its result and the tables that it changed."""
        clashes = 0
        while True:
            try:
                with self._outages(), self._turn(), self.engine.begin() as connection:
                    rows = Rows(connection, self._cache, self.clock())
                    result = work(rows)
                    if self.shared and rows.tables.changed:
                        announce(connection, rows.tables.changed)
                    return result, rows.tables.changed
            except Overtaken:
                continue
            except sql.IntegrityError:
                # Another process inserted the same row first. The next attempt will find it.
                if (clashes := clashes + 1) == CLASHES:
                    raise

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """SQLite takes one writer, and its own waiting is a sleep. A lock hands over at once."""
        if self.shared:
            yield
            return
        if not self._writing.acquire(timeout=LOCK_SECONDS):
            raise TimeoutError("the database is busy")
        try:
            yield
        finally:
            self._writing.release()

    @contextmanager
    def _outages(self) -> Iterator[None]:
        try:
            yield
        except (
            sql.OperationalError,
            sql.InterfaceError,
            sql.InternalError,
            sql.TimeoutError,
            TimeoutError,
        ) as error:
            if time.monotonic() - self._complained > 10:
                self._complained = time.monotonic()
                _log.warning("the database is unavailable: %s", getattr(error, "orig", error))
            raise Unavailable("unavailable", "the database is unavailable; try again") from error
