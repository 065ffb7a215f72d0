import shutil
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from knapp.cli.files import replacing
from knapp.cli.options import DatabaseOption
from knapp.rules.errors import KnappError

_UNREAD = (
    "Warning: not all deletions and revoked keys could be read from the old database. "
    "Players' devices send them again when they next connect."
)


def backup(
    file: Annotated[Path, Argument(dir_okay=False, help="The copy to write.")],
    database: DatabaseOption = None,
) -> None:
    """Copy the SQLite database, also while it is being served."""
    from knapp.store.copying import existing_sqlite
    from knapp.store.database import default_url, explained, file_of
    from knapp.store.snapshots import snapshot

    url = existing_sqlite(database or default_url())
    if file.exists() and file.samefile(str(url.database)):
        raise KnappError("database", f"{file} is the database itself")
    if str(file) == "-":
        raise KnappError("unwritable", "a backup needs a file name")
    with replacing(file) as draft:
        shutil.copymode(str(url.database), draft.name)
        with explained(url):
            damaged = snapshot(file_of(url), Path(draft.name))
        if damaged:
            finding = f"the database has damaged games ({damaged})"
            if file.exists():
                raise KnappError("database", f"{finding}, so {file} is kept. Give a new file name")
            print(f"Warning: {finding}. Keep your earlier backups.", file=sys.stderr)
    print(f"Wrote {file}")


def restore(
    copy: Annotated[Path, Argument(dir_okay=False, help="A backup.", show_default=False)],
    database: DatabaseOption = None,
) -> None:
    """Put a backup in the SQLite database's place. What it replaces is kept."""
    from knapp.actions.restoring import carry_over
    from knapp.store import restoring
    from knapp.store.checks import sole_use
    from knapp.store.database import (
        default_url,
        explained,
        file_of,
        is_sqlite,
        open_database,
        parse_url,
    )
    from knapp.store.store import Store

    url = parse_url(database or default_url())
    if not is_sqlite(url):
        raise KnappError("database", "this restores SQLite only; for PostgreSQL, use pg_restore")
    file = file_of(url)
    if not copy.is_file():
        raise KnappError("unreadable", f"there is no file {copy}")
    if file.exists() and copy.samefile(file):
        raise KnappError("database", f"{copy} is the database itself")
    with explained(url), sole_use(file), restoring.draft_of(copy, file) as (draft, damaged):
        withdrawals = restoring.read_withdrawals(file, copy)
        store = Store(open_database(f"sqlite:///{draft}", is_copy=True))
        try:
            restoring.keep_identity(copy, draft, file)
            store.write(lambda rows: carry_over(rows, withdrawals))
        finally:
            store.database.dispose()
        kept = restoring.swap_in(draft, file)
    print(f"Restored {copy}. Tables, matches and clubs are as they were then.")
    if kept:
        print(f"What it replaced is kept as {kept}")
    if withdrawals.whole:
        print("Deleted games stay deleted, and revoked keys stay revoked.")
    else:
        print(_UNREAD, file=sys.stderr)
    if damaged:
        print(f"Warning: the backup has damaged games ({damaged}).", file=sys.stderr)


def copy_to(
    target: Annotated[str, Argument(metavar="URL", help="An empty database: postgresql://…")],
    database: DatabaseOption = None,
) -> None:
    """Move all data from SQLite to PostgreSQL. Stop the server first; the SQLite file is kept."""
    from knapp.store.copying import copy_database
    from knapp.store.database import default_url

    counts = copy_database(database or default_url(), target)
    print(f"Copied {counts['tables']} tables and {counts['players']} players.")
