"""Databases as a release left them."""

import shutil

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from knapp.store.database import parse_url
from tests.support.programs import knapp


def released_database(folder, request, tmp_path):
    """The folder's sample: in SQLite, in PostgreSQL, or `copied` from one to the other."""
    kind = getattr(request, "param", "sqlite")
    sqlite = f"sqlite:///{shutil.copy(folder / 'knapp.db', tmp_path)}"
    if kind == "sqlite":
        return sqlite
    postgres = request.getfixturevalue("postgres").new_database()
    if kind == "copied":
        assert knapp("copy-to", postgres, "--database", sqlite).returncode == 0
    else:
        _copy_unmigrated(sqlite, postgres)
    return postgres


def _copy_unmigrated(source, target):
    source, target = (
        sa.create_engine(parse_url(a), poolclass=sa.NullPool) for a in (source, target)
    )
    schema = sa.MetaData()
    with source.connect() as reading, target.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", "knapp.store:migrations")
        command.upgrade(config, reading.scalar(sa.text("SELECT * FROM alembic_version")))
        schema.reflect(reading)
        for table in schema.sorted_tables:
            rows = reading.execute(table.select()).mappings().all()
            if rows and table.name != "alembic_version":
                writing.execute(table.insert(), [dict(row) for row in rows])


def holds(new, old):
    """Later releases may add fields."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old
