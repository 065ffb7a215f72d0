"""Where compiled code is kept."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent.parent


@cache
def cache_folder() -> Path:
    """A writable folder, named by a hash of everything that goes into the compiled code.

    Numba alone would not notice a change in a function that a cached one calls from another file.
    """
    digest = hashlib.sha256(f"{sys.version} {version('numba')}".encode() + bytes(_PACKAGE))
    for part in ("engine", "rules"):
        for path in sorted((_PACKAGE / part).rglob("*.py")):
            digest.update(path.read_bytes())
    name = digest.hexdigest()[:16]
    try:
        base = os.environ.get("KNAPP_CACHE_DIR") or user_cache_path("knapp", appauthor=False)
        folder = Path(base) / name
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):
        # Nowhere to keep it: compile for this run, and share that with child processes.
        base = os.environ["KNAPP_CACHE_DIR"] = tempfile.mkdtemp(prefix="knapp-")
        atexit.register(shutil.rmtree, base, ignore_errors=True)
        folder = Path(base) / name
        folder.mkdir()
    return folder


def is_compiled() -> bool:
    return (cache_folder() / "compiled").exists()


def note_compiled() -> None:
    (cache_folder() / "compiled").touch()
