"""The champion's judgement: the closer a move is to the best, the further it looks ahead."""

import numpy as np

from knapp.engine.board import (
    BOARD,
    COLOUR,
    FORMS,
    MOVES,
    STRIDE,
    cell_in_form,
    copy_board,
    count_free,
    fill_every_move,
    fill_legal,
    fill_points,
    sum_in_form,
    transform,
)
from knapp.engine.endgame import EXACT_CELLS, solve
from knapp.engine.jit import Pointer, integer, kernel, scratch
from knapp.engine.network import Network, value_moves
from knapp.engine.rolls import BY_COLOUR, best_move, fill_best_by_colour, mean_best

# Moves within so many points of the best, and at most so many, are looked at one roll further.
ONE_ROLL_MARGIN, ONE_ROLL_MOVES = 0.8, 8
TWO_ROLL_MARGIN, TWO_ROLL_MOVES = 0.15, 3
# In the second roll, a reply this far below the mean is hardly ever played.
IRRELEVANT = 2.0


@kernel
def judge(
    network: Network, table: Pointer, board: Pointer, moves: Pointer, values: Pointer
) -> None:
    """The points still to come after each of `moves`, its own included."""
    if count_free(board) <= EXACT_CELLS:
        solve(board, moves, table, values)
        return
    after, contenders = scratch(np.int8, BOARD), scratch(np.int64, ONE_ROLL_MOVES)
    _average_forms(network, board, moves, integer(FORMS), values)
    count = _list_contenders(moves, values, ONE_ROLL_MARGIN, integer(ONE_ROLL_MOVES), contenders)
    for at in range(count):
        points = _play(board, contenders[at], after)
        values[contenders[at]] = points + _look_one_roll(network, after)
    count = _list_contenders(moves, values, TWO_ROLL_MARGIN, integer(TWO_ROLL_MOVES), contenders)
    for at in range(count if count > 1 else 0):
        points = _play(board, contenders[at], after)
        values[contenders[at]] = points + _look_two_rolls(network, after)


@kernel
def judge_before_roll(network: Network, table: Pointer, board: Pointer) -> float:
    if count_free(board) > EXACT_CELLS:
        return _look_two_rolls(network, board)
    moves, values = scratch(np.int64, 25), scratch(np.float64, MOVES)
    fill_every_move(board, moves)
    solve(board, moves, table, values)
    return mean_best(board, values)


@kernel
def judge_luck(network: Network, board: Pointer, dice: Pointer) -> float:
    """The best move's value for this roll, less its mean over all rolls."""
    moves, values = scratch(np.int64, 25), scratch(np.float64, MOVES)
    fill_every_move(board, moves)
    value_moves(network, board, moves, values)
    fill_legal(board, dice, moves)
    return float(values[best_move(moves, values)]) - mean_best(board, values)


@kernel
def _average_forms(
    network: Network, board: Pointer, moves: Pointer, forms: int, values: Pointer
) -> None:
    """The network errs a little differently on each form of a board, so their mean errs less."""
    image, image_moves = scratch(np.int8, BOARD), scratch(np.int64, 25)
    image_values = scratch(np.float64, MOVES)
    for move in range(MOVES):
        values[move] = 0
    for turn in range(forms):
        form = 5 * turn % FORMS
        transform(board, form, image)
        for cell in range(25):
            sums = 0
            for number in range(2, 13):
                sums |= (moves[cell] >> number & 1) << sum_in_form(number, form)
            image_moves[cell_in_form(cell, form)] = sums
        value_moves(network, image, image_moves, image_values)
        for cell in range(25):
            for number in range(2, 13):
                if moves[cell] >> number & 1:
                    move = cell_in_form(cell, form) * STRIDE + sum_in_form(number, form)
                    values[cell * STRIDE + number] += image_values[move] / forms


@kernel
def _list_contenders(
    moves: Pointer, values: Pointer, margin: float, most: int, found: Pointer
) -> int:
    rest = scratch(np.int64, 25)
    for cell in range(25):
        rest[cell] = moves[cell]
    for count in range(most):
        move = best_move(rest, values)
        if move < 0 or (count and values[move] < values[found[0]] - margin):
            return count
        found[count] = move
        rest[move // STRIDE] ^= 1 << move % STRIDE
    return most


@kernel
def _play(board: Pointer, move: int, after: Pointer) -> float:
    points = scratch(np.float64, STRIDE)
    fill_points(board, move // STRIDE, points)
    copy_board(board, after)
    after[move // STRIDE] = move % STRIDE
    return float(points[move % STRIDE])


@kernel
def _look_one_roll(network: Network, board: Pointer) -> float:
    moves, values = scratch(np.int64, 25), scratch(np.float64, MOVES)
    fill_every_move(board, moves)
    _average_forms(network, board, moves, integer(4), values)
    return mean_best(board, values)


@kernel
def _look_two_rolls(network: Network, board: Pointer) -> float:
    """Looks one roll beyond each reply that is the best for its colour and sum."""
    moves, values = scratch(np.int64, 25), scratch(np.float64, MOVES)
    best = scratch(np.float64, BY_COLOUR)
    after, image = scratch(np.int8, BOARD), scratch(np.int8, BOARD)
    replies = scratch(np.float64, MOVES)
    fill_every_move(board, moves)
    _average_forms(network, board, moves, integer(8), values)
    fill_best_by_colour(board, values, best)
    floor = mean_best(board, values) - IRRELEVANT
    form = 0
    for move in range(MOVES):
        cell, number = divmod(move, STRIDE)
        if board[cell] or not 2 <= number <= 12:
            continue
        if values[move] >= max(
            floor, best[board[COLOUR + cell] * STRIDE + number] - TWO_ROLL_MARGIN
        ):
            points = _play(board, move, after)
            form = (form + 5) % FORMS
            transform(after, form, image)
            fill_every_move(image, moves)
            value_moves(network, image, moves, replies)
            values[move] = points + mean_best(image, replies)
    return mean_best(board, values)
