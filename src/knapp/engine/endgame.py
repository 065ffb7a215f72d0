"""Perfect play for the last five cells, by one table over all that they can come to hold."""

import numpy as np

from knapp.engine.board import BOARD, COLOUR, MOVES, STRIDE, copy_board, fill_points
from knapp.engine.jit import Pointer, integer, kernel, offset, scratch
from knapp.engine.rolls import mean_best

EXACT_CELLS = 5
# An index has one digit in base 12 for each of those cells: 0 if free, else its number − 1.
TABLE = 12**EXACT_CELLS


@kernel
def solve(start: Pointer, moves: Pointer, table: Pointer, values: Pointer) -> None:
    """The exact values of `moves`. `table` is room for TABLE numbers."""
    board, cells = scratch(np.int8, BOARD), scratch(np.int64, EXACT_CELLS)
    later = scratch(np.float64, MOVES)
    copy_board(start, board)
    count = 0
    for cell in range(25):
        if not board[cell]:
            cells[count] = cell
            board[cell] = 12
            count += 1

    # Writing only raises the index, so counting down meets every successor first.
    for index in range(12**count - 1, 0, -1):
        free, reachable, last = 0, 0, 0
        for at in range(count):
            reachable |= moves[cells[at]] >> board[cells[at]] & 1
            if not board[cells[at]]:
                free, last = free + 1, cells[at]
        if free and reachable:
            _value_successors(board, cells, count, index, free, table, later)
            if free == 1 and board[COLOUR + last]:
                table[index] = _mean_of_two_dice(offset(later, last * STRIDE))
            else:
                table[index] = mean_best(board, later)
        _count_down(board, cells)
    _value_successors(board, cells, count, integer(0), count, table, values)


@kernel
def _count_down(board: Pointer, cells: Pointer) -> None:
    at = 0
    while not board[cells[at]]:
        board[cells[at]] = 12
        at += 1
    board[cells[at]] = board[cells[at]] - 1 if board[cells[at]] > 2 else 0


@kernel
def _value_successors(
    board: Pointer,
    cells: Pointer,
    count: int,
    index: int,
    free: int,
    table: Pointer,
    values: Pointer,
) -> None:
    place = 1
    for at in range(count):
        if not board[cells[at]]:
            row = offset(values, cells[at] * STRIDE)
            fill_points(board, cells[at], row)
            if free > 1:
                for number in range(2, 13):
                    row[number] += table[index + (number - 1) * place]
        place *= 12


@kernel
def _mean_of_two_dice(values: Pointer) -> float:
    """Most entries have one free cell, which waits for one other die and leaves no choice."""
    total = 0.0
    for number in range(2, 13):
        total += (6 - abs(number - 7)) * values[number]
    return total / 36
