"""Opening a database and bringing its schema up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, InvalidatePoolError

from knapp.store.backups import Backups
from knapp.store.faults import RESTORE, DatabaseUnusable, is_damage
from knapp.store.snapshots import DURABLE

LOCK_SECONDS = 2  # How long a request waits for a lock before it gives up with a 503.
POOL = 10
_MIGRATION_LOCK = int.from_bytes(b"knapp")

Database = Engine  # To us, "engine" is what plays the game.


def default_url() -> str:
    return f"sqlite:///{user_data_path('knapp', appauthor=False) / 'knapp.sqlite3'}"


def parse_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        if find_spec("psycopg") is None:
            raise DatabaseUnusable(
                "database", 'PostgreSQL needs an extra: pip install ".[postgres]"'
            )
        return url.set(drivername="postgresql+psycopg")
    stray = url.host or url.username or url.query  # Two slashes make the first folder a host.
    if url.drivername != "sqlite" or stray or url.database in (None, "", ":memory:"):
        raise DatabaseUnusable("database", "a database is sqlite:///PATH or postgresql://…")
    return url.set(database=str(Path(str(url.database)).expanduser()))


def is_sqlite(url: URL) -> bool:
    return url.drivername == "sqlite"


def file_of(url: URL) -> Path:
    return Path(str(url.database)).resolve()


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turns a failure into one line, without the password."""
    try:
        yield
    except (DBAPIError, OSError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        advice = f". {RESTORE}" if is_damage(error) else ""
        raise DatabaseUnusable(
            "database", f"cannot use the database {url.database}: {cause}{advice}"
        ) from None


def open_database(address: str, is_copy: bool = False) -> Database:
    """Migrates it, after a backup unless it `is_copy` of one that stays as it is."""
    url = parse_url(address)
    with explained(url):
        database = _sqlite(url) if is_sqlite(url) else _postgres(url)
        try:
            with database.connect() as connection:
                _migrate(connection, back_up=is_sqlite(url) and not is_copy)
                if is_sqlite(url):
                    _insist(connection, "PRAGMA journal_mode=WAL")
        except Exception:
            database.dispose()
            raise
    return database


def _sqlite(url: URL) -> Database:
    file_of(url).parent.mkdir(parents=True, exist_ok=True)
    database = create_engine(
        url, pool_size=POOL, hide_parameters=True, connect_args={"timeout": LOCK_SECONDS}
    )

    @event.listens_for(database, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in (*DURABLE, "foreign_keys=ON", "secure_delete=FAST"):
            connection.execute(f"PRAGMA {pragma}")

    return database


def _postgres(url: URL) -> Database:
    patience = {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000}
    arguments = {name: value for name, value in patience.items() if name not in url.query}
    database = create_engine(
        url,
        pool_size=POOL,
        max_overflow=0,
        hide_parameters=True,
        connect_args=arguments,
    )

    @event.listens_for(database, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        # A frozen server must not hold its tables' rows for ever.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()

    @event.listens_for(database, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        """Without a ping's round trip. Keepalives close a connection that has gone silent."""
        try:
            connection.pgconn.consume_input()  # A server that stops says so,
            connection.pgconn.consume_input()  # and then hangs up.
        except connection.OperationalError:
            raise InvalidatePoolError from None

    return database


def _migrate(connection: Connection, back_up: bool) -> None:
    """In one transaction, under a lock, so that servers starting together migrate once."""
    if is_sqlite(connection.engine.url):
        _insist(connection, "BEGIN IMMEDIATE")  # The driver would run DDL outside any transaction.
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = _migrations(connection)
    scripts = ScriptDirectory.from_config(config)
    found = MigrationContext.configure(connection).get_current_heads()
    if not {script.revision for script in scripts.walk_revisions()}.issuperset(found):
        raise DatabaseUnusable(
            "newer_database", "this database is from a newer release of knapp. Upgrade to use it"
        )
    if back_up and found and scripts.get_current_head() not in found:
        Backups(file_of(connection.engine.url)).before_upgrade(time.time())
    command.upgrade(config, "head")
    connection.commit()


def _migrations(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "knapp.store:migrations")
    return config


def _insist(connection: Connection, statement: str, seconds: float = 15) -> None:
    """SQLite may refuse at once, without waiting, while another process opens the file."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            connection.exec_driver_sql(statement)
            return
        except DBAPIError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
