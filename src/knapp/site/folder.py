"""Writes a release into a folder, in the place of an earlier one."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from knapp.rules.errors import KnappError
from knapp.site.release import CONTENTS, Release

_DRAFT = ".knapp-draft-"


def write_site(release: Release, folder: Path) -> None:
    """What others have put beside an earlier site, such as `.git` or `CNAME`, stays."""
    folder.mkdir(parents=True, exist_ok=True)
    replaced = {*_earlier_site(folder), *release.files}
    with TemporaryDirectory(prefix=_DRAFT, dir=folder) as draft:
        new, old = Path(draft, "new"), Path(draft, "old")
        for name, data in release.files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(data)
        leaving = [name for name in sorted(replaced) if (folder / name).is_file()]
        _move_all_or_none(
            [(folder / name, old / name) for name in leaving]
            + [(new / name, folder / name) for name in release.files]
        )


def _earlier_site(folder: Path) -> list[str]:
    if all(path.name.startswith(_DRAFT) for path in folder.iterdir()):
        return []
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
        contents = json.loads((folder / CONTENTS).read_bytes())
        names = list(contents["files"])
        if contents["app"] == "knapp" and all(map(_stays_inside, names)):
            return names
    cause = f"{folder} is neither empty nor an earlier knapp site. Name a new or empty folder"
    raise KnappError("not_empty", cause)


def _stays_inside(name: str) -> bool:
    return all(re.fullmatch(r"\w[\w.-]*", part) for part in name.split("/"))


def _move_all_or_none(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            os.renames(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            os.renames(target, source)
        raise
