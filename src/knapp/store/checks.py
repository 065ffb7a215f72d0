"""Who is using a database, and what is wrong with one that opens all the same."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from knapp.store.backups import Backups
from knapp.store.database import Database, file_of, is_sqlite, open_database, parse_url
from knapp.store.faults import DatabaseUnusable

READ_ONLY = "the database takes no changes, so nobody can start a game or make a move"
GONE = "the database was missing or empty. To get it back, stop knapp and run: knapp restore"
SECOND_SERVER = (
    "another knapp is serving this SQLite file. Players on one will not see moves made on the "
    "other until they reload. Stop one of them, or use PostgreSQL"
)


@contextmanager
def serving(address: str) -> Iterator[list[str]]:
    """Notes a server on the database, and brings that up to date. Yields warnings."""
    url, warnings = parse_url(address), []
    with ExitStack() as stack:
        if is_sqlite(url):
            file = file_of(url)
            with suppress(sqlite3.Error, OSError):  # A folder that is read-only is warned of below.
                if not _join(stack.enter_context(_servers_of(file))):
                    warnings.append(SECOND_SERVER)
            if not (file.is_file() and file.stat().st_size) and (copies := Backups(file).copies()):
                warnings.append(f"{GONE} {copies[0].file}")
        database = open_database(address)
        warnings += [f"{READ_ONLY}: {cause}"] if (cause := _why_unwritable(database)) else []
        database.dispose()
        yield warnings


@contextmanager
def unserved(file: Path) -> Iterator[None]:
    """Refuses if a server has the file, and keeps any from starting meanwhile."""
    with _servers_of(file) as servers:
        if not _is_granted(servers, "BEGIN EXCLUSIVE"):
            raise DatabaseUnusable("serving", "knapp is serving this database. Stop it first")
        yield


def _servers_of(file: Path) -> "closing[sqlite3.Connection]":
    """An empty file to hold locks on. SQLite's work on every system, and end with their process."""
    file.parent.mkdir(parents=True, exist_ok=True)
    return closing(sqlite3.connect(f"{file}-serving", timeout=0.5))


def _why_unwritable(database: Database) -> str | None:
    try:
        with database.connect() as connection:  # Never committed.
            connection.exec_driver_sql("DELETE FROM transfers WHERE expires_at < 0")
    except DBAPIError as error:
        return str(error.orig).strip()
    return None


def _join(servers: sqlite3.Connection) -> bool:
    """Each server holds a reader's lock. Says whether this one is alone."""
    alone = _is_granted(servers, "BEGIN EXCLUSIVE")
    servers.rollback()
    servers.execute("BEGIN")
    if not _is_granted(servers, "SELECT * FROM sqlite_master"):
        raise DatabaseUnusable("restoring", "this database is being restored just now")
    return alone


def _is_granted(servers: sqlite3.Connection, statement: str) -> bool:
    try:
        servers.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
