"""From the values of moves to the value of a roll, and the exact mean over all 7,776 rolls."""

import numpy as np

from knapp.engine.board import COLOUR, STRIDE
from knapp.engine.jit import Pointer, inline, kernel, scratch
from knapp.engine.simd import PORTABLE, lowest_bit

WORST = -1e9
BY_COLOUR = 5 * STRIDE


@kernel
def best_move(moves: Pointer, values: Pointer) -> int:
    """The first of the best, as `cell * STRIDE + sum`."""
    best, most = -1, 2 * WORST
    for cell in range(25):
        sums = moves[cell]
        while sums:
            move = cell * STRIDE + lowest_bit(sums)
            sums &= sums - 1
            if values[move] > most:
                best, most = move, values[move]
    return best


@kernel
def fill_best_by_colour(board: Pointer, values: Pointer, best: Pointer) -> None:
    for at in range(BY_COLOUR):
        best[at] = WORST
    for cell in range(25):
        if not board[cell]:
            start = board[COLOUR + cell] * STRIDE
            for number in range(2, 13):
                best[start + number] = max(best[start + number], values[cell * STRIDE + number])


@inline
def _face_die_at_once(offers: Pointer, first: int, wins: Pointer) -> None:
    """Multiplies each offer's wins by the number that it beats of the six from `first` on."""
    for at in range(24):
        below = 0.0
        for face in range(6):
            rival = offers[first + face]
            beaten = (rival < offers[at]) | ((rival == offers[at]) & (first < at))
            below += 1.0 if beaten else 0.0
        wins[at] *= 1.0 if (first <= at) & (at < first + 6) else below


@inline
def _face_die_in_parts(offers: Pointer, first: int, wins: Pointer) -> None:
    """The same with fewer comparisons, which pays only where vectors are short."""
    for at in range(first):
        below = 0.0
        for face in range(6):
            below += 1.0 if offers[first + face] < offers[at] else 0.0
        wins[at] *= below
    for at in range(first + 6, 24):
        below = 0.0
        for face in range(6):
            below += 1.0 if offers[first + face] <= offers[at] else 0.0
        wins[at] *= below


_face_die = _face_die_in_parts if PORTABLE else _face_die_at_once


@kernel
def mean_best(board: Pointer, values: Pointer) -> float:
    """Given the own die, each other die offers one of six values, and the best of four is taken.

    An offer wins on as many rolls as the other dice have ways to offer less. Counting those needs
    no sort and no branch. Equal offers go to the later die.
    """
    best = scratch(np.float64, BY_COLOUR)
    offers = scratch(np.float64, 24)
    wins = scratch(np.float64, 24)
    fill_best_by_colour(board, values, best)
    total = 0.0
    for own in range(1, 7):
        for die in range(4):
            for face in range(6):
                number = own + face + 1
                offers[6 * die + face] = max(best[number], best[(die + 1) * STRIDE + number])
        for at in range(24):
            wins[at] = 1.0
        for first in range(0, 24, 6):
            _face_die(offers, first, wins)
        for at in range(24):
            total += wins[at] * offers[at]
    return total / 6**5
