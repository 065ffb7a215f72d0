"""What is wrong with a database that opens all the same."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from knapp.store.database import Database, is_sqlite, open_database

READ_ONLY = "the database takes no changes, so nobody can start a game or make a move"
SECOND_SERVER = (
    "another knapp is serving this SQLite file. Players on one will not see moves made on the "
    "other until they reload. Stop one of them, or use PostgreSQL"
)


@contextmanager
def serving(address: str) -> Iterator[list[str]]:
    """Brings the database up to date, and notes a server on it. Yields warnings."""
    database = open_database(address)
    warnings = [f"{READ_ONLY}: {cause}"] if (cause := _why_unwritable(database)) else []
    database.dispose()
    with ExitStack() as stack:
        if is_sqlite(database.url):
            with suppress(sqlite3.Error):  # A folder that is read-only has been warned of.
                note = f"{Path(str(database.url.database)).resolve()}-serving"
                if not _join(stack.enter_context(closing(sqlite3.connect(note, timeout=0.5)))):
                    warnings.append(SECOND_SERVER)
        yield warnings


def _why_unwritable(database: Database) -> str | None:
    try:
        with database.connect() as connection:  # Never committed.
            connection.exec_driver_sql("DELETE FROM transfers WHERE expires_at < 0")
    except DBAPIError as error:
        return str(error.orig).strip()
    return None


def _join(servers: sqlite3.Connection) -> bool:
    """Each server holds a reader's lock on an empty file. Says whether this one is alone.

    SQLite's locks work on every system, and end with their process.
    """
    try:
        servers.execute("BEGIN EXCLUSIVE")
        servers.rollback()
        alone = True
    except sqlite3.OperationalError as error:
        alone = error.sqlite_errorcode != sqlite3.SQLITE_BUSY
    servers.execute("BEGIN")
    servers.execute("SELECT * FROM sqlite_master").fetchall()
    return alone
