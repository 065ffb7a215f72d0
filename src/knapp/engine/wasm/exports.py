"""What the module offers the page: rooms in its memory, and functions that work on them.

A function's parameters name rooms. The page fills those, calls it with no arguments, and reads.
"""

from collections.abc import Callable

import numpy as np
from numba import types

from knapp.engine.board import BOARD, MOVES, fill_legal
from knapp.engine.decide import decide
from knapp.engine.endgame import TABLE
from knapp.engine.features import FEATURES
from knapp.engine.jit import Pointer, integer, scratch
from knapp.engine.network import DENSE, HIDDEN
from knapp.engine.search import judge, judge_before_roll, judge_luck

ROOMS = {
    "first": (types.int16, FEATURES * HIDDEN),
    "dense": (types.float32, DENSE),
    "table": (types.float64, TABLE),
    "board": (types.int8, BOARD),
    "dice": (types.int8, 5),
    "level": (types.int8, 1),
    "chance": (types.uint64, 1),
    "values": (types.float64, MOVES),
}


def value_before_roll(first: Pointer, dense: Pointer, table: Pointer, board: Pointer) -> float:
    return judge_before_roll((first, dense), table, board)


def value_legal_moves(
    first: Pointer, dense: Pointer, table: Pointer, board: Pointer, dice: Pointer, values: Pointer
) -> float:
    moves = scratch(np.int64, 25)
    fill_legal(board, dice, moves)
    judge((first, dense), table, board, moves, values)
    return 0


def value_luck(first: Pointer, dense: Pointer, board: Pointer, dice: Pointer) -> float:
    return judge_luck((first, dense), board, dice)


def choose_move(
    first: Pointer,
    dense: Pointer,
    table: Pointer,
    board: Pointer,
    dice: Pointer,
    level: Pointer,
    chance: Pointer,
) -> float:
    return decide((first, dense), table, board, dice, integer(level[0]), chance)


# All return a float, which is JavaScript's kind of number.
FUNCTIONS: list[Callable[..., float]] = [
    value_before_roll,
    value_legal_moves,
    value_luck,
    choose_move,
]
