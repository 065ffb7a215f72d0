"""Values as lines on the pipes between the server and its child. Pickle is safe between those."""

import base64
import pickle
from typing import Any

_MARK = b"knapp:"


def to_line(message: object) -> bytes:
    return _MARK + base64.b64encode(pickle.dumps(message)) + b"\n"


def from_line(line: bytes) -> Any:
    """None for what a library has printed, or the half line of a process that was killed."""
    _, mark, data = line.rpartition(_MARK)
    return pickle.loads(base64.b64decode(data)) if mark and data.endswith(b"\n") else None
