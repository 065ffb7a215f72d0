"""The module's last section: what it was made from, and what the page must know to use it."""

import hashlib
import json
import re
from pathlib import Path

from knapp.engine.board import EXTREME_POINTS, STRIDE
from knapp.engine.decide import LEVELS
from knapp.engine.wasm.exports import ROOMS
from knapp.engine.wasm.packing import STEP

_ENGINE = Path(__file__).parent.parent
_NAME = b"knapp"


def label_section() -> bytes:
    label = {
        "sources": hash_sources(_ENGINE),
        "counts": {name: count for name, (_, count) in ROOMS.items()},
        "levels": LEVELS,
        "step": STEP,
        "stride": STRIDE,
    }
    content = bytes([len(_NAME)]) + _NAME + json.dumps(label).encode()
    # A custom section has the id 0, then its size, seven bits to a byte.
    return bytes([0, len(content) & 127 | 128, len(content) >> 7]) + content


def hash_sources(engine: Path) -> str:
    """Of the compiler, all that it imports from the engine, and what that takes from the rules."""
    digest = hashlib.sha256(str(EXTREME_POINTS.tolist()).encode())
    names = ["wasm.__main__"]
    for name in names:
        source = (engine / f"{name.replace('.', '/')}.py").read_text("utf-8")
        digest.update(source.encode())
        imported = re.findall(r"from knapp\.engine(?:\.| import )(?!wasm )([\w.]+)", source)
        names += sorted(set(imported) - set(names))
    return digest.hexdigest()
