"""The page's weights: the first layer's low bytes, its high bytes, then the floats, all deflated.

The first layer is counted in steps, and zigzagged (0, −1, 1, −2, …), so most high bytes are zero.
"""

import zlib

import numpy as np

from knapp.engine.weights import Weights, empty_weights

STEP = 12


def rounded(weights: Weights) -> Weights:
    """The network that the page plays with."""
    coarse = empty_weights()
    coarse.first[:] = np.rint(weights.first / STEP) * STEP
    coarse.dense[:] = weights.dense
    return coarse


def pack(weights: Weights) -> bytes:
    steps = rounded(weights).first // STEP
    zigzag = (steps << 1 ^ steps >> 15).astype("<u2")
    planes = zigzag.view(np.uint8).reshape(-1, 2).T
    # Only runs repeat. A search for other matches makes the file larger.
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_RLE)
    return (
        packer.compress(planes.tobytes() + weights.dense.astype("<f4").tobytes()) + packer.flush()
    )
