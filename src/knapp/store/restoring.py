"""Putting a copy in a SQLite database's place, and reading what that database knew better."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from knapp.history.items import ERASED, REVOKED
from knapp.store.backups import Backups, origin_of
from knapp.store.faults import DatabaseUnusable
from knapp.store.snapshots import has_table, reading, snapshot


@dataclass
class Withdrawals:
    """What players have deleted and revoked. Unless it is `whole`, there may have been more."""

    keys: set[str] = field(default_factory=set)
    # The latest by player and key. Imports are among them, since they outweigh a deletion.
    stamps: dict[tuple[str, str], int] = field(default_factory=dict)
    whole: bool = True


def read_withdrawals(database: Path, copy: Path) -> Withdrawals:
    """The backups are read too: the database may be damaged, or a restored older copy itself."""
    origin, found = _origin(copy), Withdrawals()
    found.whole = _add_withdrawals(found, database) and _origin(database) == origin
    for backup in Backups(database).copies():
        if backup.origin == origin:
            _add_withdrawals(found, backup.file)
    return found


def _add_withdrawals(found: Withdrawals, file: Path) -> bool:
    """Says whether all could be read."""
    whole = True

    def rows(query: str, *given: str) -> Iterator[Any]:
        nonlocal whole
        try:
            with reading(file) as connection:
                yield from connection.execute(query, given)
        except sqlite3.Error:
            whole = False

    found.keys.update(key for (key,) in rows("SELECT id FROM keys WHERE revoked"))
    wanted = "stamp > 0 OR key LIKE ? || '%' OR key LIKE ? || '%'"
    # The table and its index both have these, and damage seldom takes the two.
    for way in ("INDEXED BY ix_items_sums", "NOT INDEXED"):
        query = f"SELECT player, key, stamp FROM items {way} WHERE {wanted}"
        for player, key, stamp in rows(query, ERASED, REVOKED):
            found.stamps[player, key] = max(stamp, found.stamps.get((player, key), stamp))
    return whole


def _origin(file: Path) -> str | None:
    with suppress(sqlite3.Error):
        return origin_of(file)
    return None


@contextmanager
def draft_of(copy: Path, database: Path) -> Iterator[tuple[Path, int]]:
    """A checked copy of the copy, on the database's disk, with its number of damaged games."""
    draft = database.with_name(f"{database.name}-restoring")

    def clear() -> None:
        for suffix in ("", "-journal", "-wal", "-shm"):
            Path(f"{draft}{suffix}").unlink(missing_ok=True)

    clear()
    try:
        draft.touch((database if database.exists() else copy).stat().st_mode & 0o777 | 0o600)
        try:
            damaged = snapshot(copy, draft)
        except sqlite3.Error as error:
            raise DatabaseUnusable("database", f"cannot restore {copy}: {error}") from None
        yield draft, damaged
    finally:
        clear()


def keep_identity(copy: Path, draft: Path, database: Path) -> None:
    """A copy from before databases had ids has got a new one, which no page would know."""
    with suppress(sqlite3.Error), reading(copy) as old, reading(database) as replaced:
        if not has_table(old, "identity") and _origin(copy) == _origin(database):
            identity = replaced.execute("SELECT id, secret FROM identity").fetchone()
            with closing(sqlite3.connect(draft)) as restored, restored:
                restored.execute("UPDATE identity SET id = ?, secret = ?", identity)


def swap_in(draft: Path, database: Path) -> Path | None:
    """Gives the place where the replaced database is kept."""
    kept, origin = None, _origin(database)
    if database.exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as replaced:
            replaced.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # So that one file has it all.
        if hasattr(os, "chown"):  # Root may restore for a server that is not root.
            with suppress(PermissionError):
                os.chown(draft, database.stat().st_uid, database.stat().st_gid)
    log = Path(f"{database}-wal")
    if database.exists() or log.exists():
        kept = Backups(database).new_file(time.time(), origin, "replaced")
        # Left here, the log would be played into the copy.
        for part, place in ((log, f"{kept}-wal"), (database, kept)):
            if part.exists():
                shutil.move(part, place)
    for suffix in ("-shm", "-journal"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)
    draft.replace(database)
    return kept
