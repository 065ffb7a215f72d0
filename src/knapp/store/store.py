"""Units of work on the database. All of this blocks, so call it from a thread."""

import logging
import math
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import TypeVar, cast

from sqlalchemy import Connection, Engine
from sqlalchemy import exc as sql

from knapp.store.cache import DecodedTables
from knapp.store.changes import announce
from knapp.store.database import LOCK_SECONDS, is_sqlite
from knapp.store.devices import DeviceRows
from knapp.store.faults import RESTORE, Damaged, Unavailable, check_pages, is_damage
from knapp.store.history import HistoryRows
from knapp.store.same_dice import ChallengeRows, DailyRows
from knapp.store.tables import Overtaken, TableRows
from knapp.tables.table import Table

T = TypeVar("T")

CLASHES = 5
COMPLAINT_SECONDS = 10
_OUTAGES = (
    *(sql.OperationalError, sql.InterfaceError, sql.InternalError, sql.TimeoutError),
    *(sqlite3.OperationalError, TimeoutError),
)
_log = logging.getLogger(__name__)


class Rows:
    """The database, as one unit of work sees it."""

    def __init__(self, connection: Connection, cache: DecodedTables, now: float) -> None:
        self.now = now
        self.tables = TableRows(connection, cache, now)
        self.history = HistoryRows(connection)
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
        self._complained: dict[str, float] = {}
        self._damaged = False

    def look_for_damage(self) -> None:
        """Reads the whole of a SQLite file. PostgreSQL has tools of its own."""
        if not self.shared:
            with self._outages(), self.engine.connect() as connection:
                check_pages(cast(sqlite3.Connection, connection.connection.driver_connection))

    def require_whole(self) -> None:
        if self._damaged:
            raise Damaged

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
        except Exception as error:
            cause = getattr(error, "orig", error)
            if is_damage(error):
                self._damaged = True
                self._complain(f"the database is damaged. {RESTORE}", cause)
                raise Damaged from error
            if isinstance(error, _OUTAGES):
                self._complain("the database is unavailable", cause)
                raise Unavailable from error
            raise

    def _complain(self, what: str, cause: object) -> None:
        if time.monotonic() - self._complained.get(what, -math.inf) > COMPLAINT_SECONDS:
            self._complained[what] = time.monotonic()
            _log.warning("%s: %s", what, cause)
