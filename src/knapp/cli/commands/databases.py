import shutil
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from knapp.cli.files import replacing
from knapp.cli.options import DatabaseOption
from knapp.rules.errors import KnappError


def backup(
    file: Annotated[Path, Argument(dir_okay=False, help="The copy to write.")],
    database: DatabaseOption = None,
) -> None:
    """Copy the SQLite database, also while it is being served."""
    from knapp.store.copying import back_up, existing_sqlite
    from knapp.store.database import default_url

    url = existing_sqlite(database or default_url())
    if file.exists() and file.samefile(str(url.database)):
        raise KnappError("database", f"{file} is the database itself")
    if str(file) == "-":
        raise KnappError("unwritable", "a backup needs a file name")
    with replacing(file) as draft:
        shutil.copymode(str(url.database), draft.name)
        if damaged := back_up(url, Path(draft.name)):
            finding = f"the database has damaged games ({damaged})"
            if file.exists():
                raise KnappError("database", f"{finding}, so {file} is kept. Give a new file name")
            print(f"Warning: {finding}. Keep your earlier backups.", file=sys.stderr)
    print(f"Wrote {file}")


def copy_to(
    target: Annotated[str, Argument(metavar="URL", help="An empty database: postgresql://…")],
    database: DatabaseOption = None,
) -> None:
    """Move all data from SQLite to PostgreSQL. Stop the server first; the SQLite file is kept."""
    from knapp.store.copying import copy_database
    from knapp.store.database import default_url

    counts = copy_database(database or default_url(), target)
    print(f"Copied {counts['tables']} tables and {counts['players']} players.")
