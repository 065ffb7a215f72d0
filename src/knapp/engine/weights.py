"""The weights file: a line of JSON that describes and checks it, then the numbers, compressed."""

import hashlib
import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from knapp.engine.features import FEATURES
from knapp.engine.network import DENSE, HIDDEN
from knapp.rules.errors import InvalidValue

SHIPPED = Path(__file__).with_name("weights.bin")
_KIND = {"format": "knapp-weights", "version": 1, "features": FEATURES, "hidden": HIDDEN}


class Weights(NamedTuple):
    first: np.ndarray
    dense: np.ndarray


def aligned_zeros(count: int, kind: type[np.generic]) -> np.ndarray:
    """Starts on a cache line, so that no vector load straddles two."""
    room = np.zeros(count + 64, kind)
    skip = -room.ctypes.data % 64 // room.itemsize
    return room[skip : skip + count]


def empty_weights() -> Weights:
    return Weights(aligned_zeros(FEATURES * HIDDEN, np.int16), aligned_zeros(DENSE, np.float32))


def encode_weights(weights: Weights, training: dict[str, Any]) -> bytes:
    body = zlib.compress(
        weights.first.astype("<i2").tobytes() + weights.dense.astype("<f4").tobytes()
    )
    header = {**_KIND, "training": training, "sha256": hashlib.sha256(body).hexdigest()}
    return json.dumps(header).encode() + b"\n" + body


@cache
def load_weights(path: Path = SHIPPED) -> Weights:
    weights = empty_weights()
    try:
        line, _, body = path.read_bytes().partition(b"\n")
        header = json.loads(line)
        if any(header[name] != value for name, value in _KIND.items()):
            raise InvalidValue("bad_weights", f"{path} is for another version of the network")
        if header["sha256"] != hashlib.sha256(body).hexdigest():
            raise InvalidValue("bad_weights", f"{path} is damaged: its checksum does not match")
        numbers = zlib.decompress(body)
        weights.first[:] = np.frombuffer(numbers, "<i2", weights.first.size)
        weights.dense[:] = np.frombuffer(numbers, "<f4", DENSE, weights.first.nbytes)
    except InvalidValue:
        raise
    except OSError as error:
        raise InvalidValue("bad_weights", f"cannot read {path}: {error.strerror}") from None
    except (KeyError, TypeError, ValueError, zlib.error):
        raise InvalidValue("bad_weights", f"{path} is not a weights file") from None
    return weights
