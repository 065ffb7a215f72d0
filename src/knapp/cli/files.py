"""Files named on the command line."""

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from knapp.formats.reading import at
from knapp.formats.text import decode_text
from knapp.rules.errors import InvalidValue, KnappError, cut

T = TypeVar("T")

LARGEST_FILE = 1_000_000


def name_of(file: str) -> str:
    return "standard input" if file == "-" else cut(file, 200)


def read_file(file: str, parse: Callable[[bytes], T]) -> T:
    """Any refusal names the file. `-` is standard input."""
    with _opened(file) as source:
        data = source.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise InvalidValue("too_large", "it is over 1 MB, which no sheet, layout or game is")
        if not data.strip(b" \r\n"):
            raise InvalidValue("unreadable", "it is empty")
        return parse(data)


def read_lines(file: str) -> Iterator[str]:
    """Each line as it arrives, however many there are."""
    with _opened(file) as source:
        while line := source.readline(LARGEST_FILE + 1):
            # UTF-16 cannot be cut into lines as bytes.
            if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                line += source.read(LARGEST_FILE + 1)
            if len(line) > LARGEST_FILE:
                raise InvalidValue("too_large", "a line, or a whole file in UTF-16, is over 1 MB")
            yield from io.StringIO(decode_text(line), newline=None)


@contextmanager
def _opened(file: str) -> Iterator[BinaryIO]:
    with at(name_of(file)):
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
                yield source
        except OSError as error:
            raise InvalidValue("unreadable", f"cannot read it: {error.strerror}") from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    target = Path(os.path.realpath(path))  # A link stays, and what it points to is replaced.
    draft = target.with_name(f"{target.name}.part")
    try:
        if path.exists() and not path.is_file():
            raise KnappError("unwritable", f"cannot write {path}: it is not a plain file")
        with draft.open("wb") as file:
            yield file
            _write_through(file)
        draft.replace(target)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def unwritable(path: Path, error: OSError) -> KnappError:
    cause = f"cannot write {cut(str(path), 200)}: {error.strerror}"
    if sys.platform == "win32" and isinstance(error, PermissionError) and path.is_file():
        cause += ". Is it open in another program?"
    return KnappError("unwritable", cause)


def _write_through(file: BinaryIO) -> None:
    """Or a power cut could leave an empty file in the place of the old one."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # There, fsync stops at the disk's own cache.
        import fcntl

        with suppress(OSError):  # Network disks refuse it.
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
