"""Copies of a SQLite database, which may be in use meanwhile."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, create_engine, func, insert, select

from knapp.store.database import (
    DURABLE,
    DatabaseUnusable,
    explained,
    is_sqlite,
    is_up_to_date,
    open_database,
    parse_url,
)
from knapp.store.faults import check_pages
from knapp.store.schema import metadata

ROWS_AT_A_TIME = 1000


def existing_sqlite(address: str) -> URL:
    url = parse_url(address)
    if not is_sqlite(url):
        raise DatabaseUnusable(
            "database", "this copies from SQLite only; for PostgreSQL, use pg_dump"
        )
    if not Path(str(url.database)).is_file():
        raise DatabaseUnusable("database", f"there is no database at {url.database}")
    return url


def back_up(url: URL, copy: Path) -> int:
    """One consistent moment, as a single file. Refuses damaged pages, and counts damaged games."""
    with (
        explained(url),
        closing(sqlite3.connect(str(url.database))) as source,
        closing(sqlite3.connect(copy)) as target,
    ):
        for pragma in DURABLE:
            target.execute(f"PRAGMA {pragma}")
        source.backup(target)
        target.execute("PRAGMA journal_mode=DELETE")
        check_pages(target, thorough=True)
        (damaged,) = target.execute("SELECT count(*) FROM tables WHERE NOT json_valid(state)")
    return int(damaged[0])


def copy_database(source_address: str, target_address: str) -> dict[str, int]:
    """All or nothing, into an empty database. Returns the number of rows of each table."""
    source = create_engine(existing_sqlite(source_address))  # Never migrated: it is the way back.
    with explained(source.url), source.connect() as reading:
        if not is_up_to_date(reading):
            cause = "is not a database of this release of knapp. If it is older, serve it once"
            raise DatabaseUnusable("database", f"{source.url.database} {cause}")
    target = open_database(target_address)
    counts = {}
    with explained(target.url), source.connect() as reading, target.begin() as writing:
        reading.exec_driver_sql("BEGIN")  # One snapshot for all the tables.
        for table in metadata.sorted_tables:
            count = select(func.count()).select_from(table)
            if writing.scalar(count):
                raise DatabaseUnusable("database", f"{target.url.database} already holds data")
            for rows in reading.execute(select(table)).mappings().partitions(ROWS_AT_A_TIME):
                writing.execute(insert(table), [dict(row) for row in rows])
            counts[table.name] = writing.execute(count).scalar_one()
    return counts
