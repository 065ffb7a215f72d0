"""The network that estimates the points still to come from a board, before the roll.

A network is a pair of pointers. The first layer is whole numbers, so a successor's sum follows
exactly from its parent's by adding and subtracting a few rows. The rest is floats.
"""

import numpy as np

from knapp.engine import features
from knapp.engine.board import COLOUR, NEIGHBOUR, STRIDE, count_free, fill_points, is_link
from knapp.engine.features import MOST_ACTIVE
from knapp.engine.jit import Pointer, inline, integer, kernel, offset, scratch
from knapp.engine.simd import (
    FLOATS,
    PORTABLE,
    SHORTS,
    add_floats,
    add_scaled,
    add_shorts,
    list_positive,
    load,
    lowest_bit,
    store,
    subtract_shorts,
    zero_floats,
)

Network = tuple[Pointer, Pointer]

HIDDEN = 512
SECOND = FLOATS
ACTIVE_ROOM = HIDDEN + 8
LEVELS_ROOM = HIDDEN + 1
UNIT = 2048  # 1.0 in the first layer.
# The floats are the second layer's weights, then its biases, then the output's weights.
BIASES = HIDDEN * SECOND
OUTPUTS = BIASES + SECOND
DENSE = OUTPUTS + SECOND
OUTPUT_SCALE = 4.0
POINTS_PER_CELL = 3.7


@kernel
def adjust(
    first: Pointer,
    start: Pointer,
    gained: Pointer,
    gains: int,
    lost: Pointer,
    losses: int,
    total: Pointer,
) -> None:
    """total = start + the gained rows − the lost rows."""
    for block in range(0, HIDDEN, SHORTS):
        running = load(start, block)
        for at in range(gains):
            running = add_shorts(running, load(first, gained[at] * HIDDEN + block))
        for at in range(losses):
            running = subtract_shorts(running, load(first, lost[at] * HIDDEN + block))
        store(total, block, running)


@kernel
def sum_rows(first: Pointer, rows: Pointer, count: int, total: Pointer) -> None:
    adjust(
        first, offset(first, rows[0] * HIDDEN), offset(rows, 1), count - 1, rows, integer(0), total
    )


@inline
def list_active(hidden: Pointer, active: Pointer) -> int:
    """Most hidden units are off, and cost nothing further."""
    count = 0
    for block in range(0, HIDDEN, 64):
        count = list_positive(hidden, block, active, count)
    return count


@inline
def _weigh_in_turns(dense: Pointer, hidden: Pointer, second: Pointer) -> None:
    """Four sums take turns, so that none waits for its own last addition."""
    levels, active = scratch(np.float32, LEVELS_ROOM), scratch(np.uint16, ACTIVE_ROOM)
    for unit in range(HIDDEN):
        levels[unit] = np.float32(hidden[unit]) * np.float32(1 / UNIT)
    count = list_active(hidden, active)
    levels[HIDDEN] = 0  # A unit at 0 pads the list.
    active[count] = active[count + 1] = active[count + 2] = HIDDEN
    a, b, c, d = load(dense, BIASES), zero_floats(), zero_floats(), zero_floats()
    for at in range(0, count, 4):
        a = add_scaled(a, levels[active[at]], load(dense, active[at] * SECOND))
        b = add_scaled(b, levels[active[at + 1]], load(dense, active[at + 1] * SECOND))
        c = add_scaled(c, levels[active[at + 2]], load(dense, active[at + 2] * SECOND))
        d = add_scaled(d, levels[active[at + 3]], load(dense, active[at + 3] * SECOND))
    store(second, 0, add_floats(add_floats(a, b), add_floats(c, d)))


@inline
def _weigh_in_one_sum(dense: Pointer, hidden: Pointer, second: Pointer) -> None:
    """For 128-bit registers, of which four sums would need twice as many as there are."""
    active = scratch(np.uint16, ACTIVE_ROOM)
    total = zero_floats()
    for at in range(list_active(hidden, active)):
        total = add_scaled(total, np.float32(hidden[active[at]]), load(dense, active[at] * SECOND))
    store(second, 0, add_scaled(load(dense, BIASES), np.float32(1 / UNIT), total))


_weigh = _weigh_in_one_sum if PORTABLE else _weigh_in_turns


@kernel
def finish(dense: Pointer, hidden: Pointer, free: int, second: Pointer) -> float:
    """From the first layer's sums to points. Leaves the second layer's values in `second`."""
    _weigh(dense, hidden, second)
    output = np.float32(0)
    for unit in range(SECOND):
        # Unit 0 is not clipped: it is the linear path to the output.
        second[unit] = second[unit] if (second[unit] > 0) | (unit == 0) else np.float32(0)
        output += second[unit] * dense[OUTPUTS + unit]
    return OUTPUT_SCALE * float(output) + POINTS_PER_CELL * free


@kernel
def value_moves(network: Network, board: Pointer, moves: Pointer, values: Pointer) -> None:
    """For each of the moves: the points that it scores, plus the estimate of those to come."""
    first, dense = network
    rows, left = scratch(np.int64, MOST_ACTIVE), scratch(np.int64, 5)
    states, links = scratch(np.int64, 10), scratch(np.int64, 25)
    parent, filled = scratch(np.int16, HIDDEN), scratch(np.int16, HIDDEN)
    hidden, second = scratch(np.int16, HIDDEN), scratch(np.float32, SECOND)
    free = count_free(board)
    features.count_left(board, left)
    sum_rows(first, rows, features.list_rows(board, left, rows), parent)
    for line in range(10):
        states[line] = features.line_state(board, line)
    for cell in range(25):
        links[cell] = 0 if board[cell] else features.links_by_sum(board, cell)

    for cell in range(25):
        sums = moves[cell]
        if not sums:
            continue
        fill_points(board, cell, offset(values, cell * STRIDE))
        if free == 1:
            continue
        _take_cell(first, board, cell, left, states, parent, filled)
        while sums:
            number = lowest_bit(sums)
            sums &= sums - 1
            count = _rows_of_number(board, cell, number, states, links, rows)
            adjust(first, filled, rows, count, rows, integer(0), hidden)
            values[cell * STRIDE + number] += finish(dense, hidden, free - 1, second)


@kernel
def _take_cell(
    first: Pointer,
    board: Pointer,
    cell: int,
    left: Pointer,
    states: Pointer,
    parent: Pointer,
    filled: Pointer,
) -> None:
    """The change that is the same whatever is written in the cell."""
    gained, lost = scratch(np.int64, 8), scratch(np.int64, 32)
    colour = board[COLOUR + cell]
    lost[0] = features.line_row(cell // 5, states[cell // 5])
    lost[1] = features.line_row(5 + cell % 5, states[5 + cell % 5])
    lost[2] = features.stage_row(left)
    left[colour] -= 1
    gained[0] = features.stage_row(left)
    left[colour] += 1
    gains = integer(1)
    losses = features.add_cell_rows(board, cell, left[colour], lost, integer(3))
    mates = 0
    for other in range(25):
        mates |= ((board[other] == 0) & (board[COLOUR + other] == colour)) << other
    mates ^= 1 << cell
    while mates:
        other = lowest_bit(mates)
        mates &= mates - 1
        gained[gains] = features.free_row(board, other, left[colour] - 1)
        lost[losses] = features.free_row(board, other, left[colour])
        lost[losses + 1] = features.pair_row(cell, other)
        gains += 1
        losses += 2 if colour else 1
    adjust(first, parent, gained, gains, lost, losses, filled)


@inline
def _rows_of_number(
    board: Pointer, cell: int, number: int, states: Pointer, links: Pointer, rows: Pointer
) -> int:
    """The rows that depend on the number: the cell's two lines, and its free neighbours."""
    count = integer(2)
    for axis in range(2):
        line, place = (5 + cell % 5, cell // 5) if axis else (cell // 5, cell % 5)
        state = states[line]
        for side in range(2):
            direction = 2 * axis + side
            other = NEIGHBOUR[cell, direction]
            if other < 0:
                continue
            # The edge has one more filled end, and perhaps a link.
            state += (1 + is_link(board[other], number)) << 2 * (place - 1 + side)
            if not board[other]:
                count = features.add_neighbour_rows(
                    board, other, direction ^ 1, number, links[other], rows, count
                )
        rows[axis] = features.line_row(line, state)
    return count
