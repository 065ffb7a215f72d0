"""The rules again, for compiled code. A property test ties them to `knapp.rules`.

A board is 50 bytes: 25 numbers, with 0 for a free cell, then 25 colours. Colours are renamed so
that the player's own is 0, and dice come in the same order. A table of values for moves is indexed
by `cell * STRIDE + sum`, and a set of moves is one mask of sums for each cell.
"""

import numpy as np

from knapp.engine.jit import Pointer, kernel
from knapp.rules import scoring

BOARD = 50
COLOUR = 25
STRIDE = 16
MOVES = 25 * STRIDE
ALL_SUMS = 0b1111111111100
FORMS = 16

EXTREME_POINTS = np.array([scoring.POINTS_PER_MARK * scoring.MARKS.get(n, 0) for n in range(13)])

# Left, right, up and down, or -1 at the rim. `direction ^ 1` is the way back.
NEIGHBOUR = np.array(
    [
        [
            5 * (y + dy) + x + dx if 0 <= x + dx < 5 and 0 <= y + dy < 5 else -1
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
        ]
        for y in range(5)
        for x in range(5)
    ]
)
_GRID = np.arange(25).reshape(5, 5)
LINE_CELLS = np.concatenate([_GRID, _GRID.T])
_SYMMETRIES = np.array([np.rot90(g, turns).ravel() for g in (_GRID, _GRID.T) for turns in range(4)])


@kernel
def count_free(board: Pointer) -> int:
    free = 0
    for cell in range(25):
        free += board[cell] == 0
    return free


@kernel
def copy_board(board: Pointer, copy: Pointer) -> None:
    for at in range(BOARD):
        copy[at] = board[at]


@kernel
def is_link(one: int, other: int) -> bool:
    # No sum is 1, so a free cell's 0 never links.
    return abs(one - other) == 1


@kernel
def links_in(board: Pointer, line: int) -> int:
    links = 0
    for at in range(4):
        links += is_link(board[LINE_CELLS[line, at]], board[LINE_CELLS[line, at + 1]])
    return links


@kernel
def fill_points(board: Pointer, cell: int, points: Pointer) -> None:
    """Sets `points[sum]` to what each sum would score at once in a free cell."""
    for number in range(2, 13):
        points[number] = EXTREME_POINTS[number]
    for axis in range(2):
        links = links_in(board, 5 + cell % 5 if axis else cell // 5)
        before, after = NEIGHBOUR[cell, 2 * axis], NEIGHBOUR[cell, 2 * axis + 1]
        one = board[before] if before >= 0 else 0
        other = board[after] if after >= 0 else 0
        if one or other:
            for number in range(2, 13):
                made = is_link(one, number) + is_link(other, number)
                # From one link to the next a line gains 1, 2, 3, 4.
                points[number] += made * links + made * (made + 1) // 2


@kernel
def fill_legal(board: Pointer, dice: Pointer, moves: Pointer) -> None:
    own = 0
    for die in range(1, 5):
        own |= 1 << (dice[0] + dice[die])
    for cell in range(25):
        colour = board[COLOUR + cell]
        moves[cell] = 0 if board[cell] else 1 << (dice[0] + dice[colour]) if colour else own


@kernel
def fill_every_move(board: Pointer, moves: Pointer) -> None:
    for cell in range(25):
        moves[cell] = 0 if board[cell] else ALL_SUMS


@kernel
def cell_in_form(cell: int, form: int) -> int:
    return int(_SYMMETRIES[form % 8, cell])


@kernel
def sum_in_form(number: int, form: int) -> int:
    return 14 - number if form >= 8 and number else number


@kernel
def transform(board: Pointer, form: int, image: Pointer) -> None:
    """One of 16 boards of equal worth: turned or mirrored, and with v or 14 − v."""
    for cell in range(25):
        image[cell_in_form(cell, form)] = sum_in_form(board[cell], form)
        image[COLOUR + cell_in_form(cell, form)] = board[COLOUR + cell]
