"""What the network is told about a board: only what can still change, and never a colour's name.

Each feature is one row of the first layer. Functions append rows to a list, and return its length.
"""

from itertools import combinations, pairwise, product

import numpy as np

from knapp.engine.board import COLOUR, LINE_CELLS, NEIGHBOUR, is_link
from knapp.engine.jit import Pointer, inline, integer, kernel

MOST_ACTIVE = 192


def _number_line_states() -> np.ndarray:
    """Numbers those of the 4⁴ states of a line's edges that can occur."""
    possible = {
        sum(
            ((a > 0) + (b > 0) + (abs(a - b) == 1)) << 2 * at
            for at, (a, b) in enumerate(pairwise(numbers))
        )
        for numbers in product((0, 2, 3), repeat=5)
    }
    return np.searchsorted(sorted(possible), range(256), side="right") - 1


_LINE_STATE = _number_line_states()
_LINE_STATES = int(_LINE_STATE[-1]) + 1
_SIDE = (np.cumsum(NEIGHBOUR >= 0) - 1).reshape(25, 4)
_PAIR = np.zeros((25, 25), np.int64)
for _number, (_one, _other) in enumerate(combinations(range(25), 2)):
    _PAIR[_one, _other] = _PAIR[_other, _one] = _number

_FREE_ROWS = 0
_BESIDE_ROWS = _FREE_ROWS + 25 * 2 * 5
_BRIDGE_ROWS = _BESIDE_ROWS + 80 * 2 * 11
_PAIR_ROWS = _BRIDGE_ROWS + 25 * 2 * 11 * 3
_LINE_ROWS = _PAIR_ROWS + 300
_STAGE_ROWS = _LINE_ROWS + 10 * _LINE_STATES
FEATURES = _STAGE_ROWS + 21 * 6 * 5


@kernel
def _own(board: Pointer, cell: int) -> int:
    return 1 if board[COLOUR + cell] == 0 else 0


@kernel
def free_row(board: Pointer, cell: int, left: int) -> int:
    """A free cell, with `left` free cells in its colour."""
    return _FREE_ROWS + (2 * cell + _own(board, cell)) * 5 + left - 1


@kernel
def beside_row(board: Pointer, cell: int, direction: int, number: int) -> int:
    """A free cell with this number beside it."""
    return _BESIDE_ROWS + (2 * int(_SIDE[cell, direction]) + _own(board, cell)) * 11 + number - 2


@kernel
def bridge_row(board: Pointer, cell: int, number: int, links: int) -> int:
    """A free cell where this sum would make at least `links` links, from 2 to 4."""
    return _BRIDGE_ROWS + ((2 * cell + _own(board, cell)) * 11 + number - 2) * 3 + links - 2


@kernel
def pair_row(one: int, other: int) -> int:
    """Two free cells that wait for the same other die."""
    return _PAIR_ROWS + int(_PAIR[one, other])


@kernel
def line_row(line: int, state: int) -> int:
    return _LINE_ROWS + line * _LINE_STATES + int(_LINE_STATE[state])


@kernel
def stage_row(left: Pointer) -> int:
    """How many own cells, other cells and other colours are free."""
    cells = colours = 0
    for colour in range(1, 5):
        cells += left[colour]
        colours += left[colour] > 0
    return _STAGE_ROWS + (cells * 6 + int(left[0])) * 5 + colours


@kernel
def line_state(board: Pointer, line: int) -> int:
    """Two bits for each of the line's four edges: its filled ends, plus one for a link."""
    state = 0
    for at in range(4):
        one, other = board[LINE_CELLS[line, at]], board[LINE_CELLS[line, at + 1]]
        state |= ((one > 0) + (other > 0) + is_link(one, other)) << 2 * at
    return state


@kernel
def count_left(board: Pointer, left: Pointer) -> None:
    for colour in range(5):
        left[colour] = 0
    for cell in range(25):
        left[board[COLOUR + cell]] += board[cell] == 0


@kernel
def links_by_sum(board: Pointer, cell: int) -> int:
    """The links that each sum would make in a cell, in four bits to a sum."""
    links = 0
    for direction in range(4):
        other = NEIGHBOUR[cell, direction]
        if other >= 0 and board[other]:
            links += (1 << 4 * (board[other] - 1)) + (1 << 4 * (board[other] + 1))
    return links


@inline
def add_neighbour_rows(
    board: Pointer, cell: int, direction: int, number: int, links: int, rows: Pointer, count: int
) -> int:
    """The rows that a free cell gains with one more neighbour, given its `links_by_sum` so far."""
    rows[count] = beside_row(board, cell, direction, number)
    count += 1
    for near in (number - 1, number + 1):
        already = links >> 4 * near & 15
        if already and 2 <= near <= 12:
            rows[count] = bridge_row(board, cell, near, already + 1)
            count += 1
    return count


@kernel
def add_cell_rows(board: Pointer, cell: int, left: int, rows: Pointer, count: int) -> int:
    rows[count] = free_row(board, cell, left)
    count += 1
    links = 0
    for direction in range(4):
        other = NEIGHBOUR[cell, direction]
        if other >= 0 and board[other]:
            number = integer(board[other])
            count = add_neighbour_rows(board, cell, direction, number, links, rows, count)
            links += (1 << 4 * (number - 1)) + (1 << 4 * (number + 1))
    return count


@kernel
def list_rows(board: Pointer, left: Pointer, rows: Pointer) -> int:
    """All of a board's rows. `left` comes from `count_left`."""
    rows[0] = stage_row(left)
    for line in range(10):
        rows[1 + line] = line_row(line, line_state(board, line))
    count = integer(11)
    for cell in range(25):
        if board[cell]:
            continue
        colour = board[COLOUR + cell]
        count = add_cell_rows(board, cell, left[colour], rows, count)
        for other in range(cell if colour else 0):
            rows[count] = pair_row(cell, other)
            count += (board[other] == 0) & (board[COLOUR + other] == colour)
    return count
