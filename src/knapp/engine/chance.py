"""The bots' own generator, SplitMix64. NumPy's would need a runtime that WebAssembly lacks.

Its state is one `uint64` behind a pointer, and any value is a good seed.
"""

import numpy as np

from knapp.engine.jit import Pointer, kernel

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX, _SECOND_MIX = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@kernel
def draw_bits(chance: Pointer) -> np.uint64:
    chance[0] += _STEP
    bits: np.uint64 = chance[0]
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_MIX
    return bits ^ bits >> np.uint64(31)


@kernel
def draw_uniform(chance: Pointer) -> float:
    """From 0 up to, but not including, 1."""
    return float(draw_bits(chance) >> np.uint64(11)) / 2.0**53


@kernel
def draw_bell(chance: Pointer) -> float:
    """Nearly normal, with mean 0 and deviation 1: twelve dice of 1,024 faces need no logarithm."""
    total = 0
    for _ in range(2):
        bits = np.int64(draw_bits(chance))
        for die in range(6):
            total += int(bits >> 10 * die & 1023)
    bell = (total - 6 * 1023) / 1024
    # Such a sum's tails are a little thin, and the best of many moves depends on the tails.
    return bell + bell * (bell * bell - 3) / 240
