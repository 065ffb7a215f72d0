"""Opening a database and bringing its schema up to date."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from knapp.rules.errors import KnappError


class DatabaseUnusable(KnappError):
    """The database cannot be opened, or is not one that this release can use."""


def default_url() -> str:
    return f"sqlite:///{user_data_path('knapp', appauthor=False) / 'knapp.sqlite3'}"


def open_database(address: str) -> Engine:
    url = _parse(address)
    try:
        engine = _sqlite_engine(url)
        _migrate(engine)
    except (DBAPIError, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise DatabaseUnusable("database", f"cannot open {url.database}: {cause}") from None
    return engine


def _parse(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseUnusable("database", "--database takes sqlite:///PATH")
    return url


def _sqlite_engine(url: URL) -> Engine:
    path = Path(str(url.database)).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url.set(database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # FULL syncs the log at every commit, so a confirmed move survives a power cut.
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=FAST",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "knapp.store:migrations")
    with engine.connect() as connection:
        # The driver would run DDL outside any transaction, and let two servers race.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()
