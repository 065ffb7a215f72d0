"""Games against the dice, each position of which yields a target that is free of dice noise."""

import numpy as np

from knapp.engine.board import (
    BOARD,
    MOVES,
    STRIDE,
    copy_board,
    fill_every_move,
    fill_legal,
    fill_points,
)
from knapp.engine.jit import entry, offset, pointer, scratch
from knapp.engine.network import value_moves
from knapp.engine.rolls import best_move, mean_best
from knapp.engine.weights import Weights


@entry
def play_for_targets(
    weights: Weights,
    starts: np.ndarray,
    dice: np.ndarray,
    temperatures: np.ndarray,
    seed: int,
    carry: float,
    boards: np.ndarray,
    targets: np.ndarray,
) -> None:
    """Plays from each start, and fills 25 boards and targets for each game.

    A target is the exact mean of the best move, plus the share `carry` of the network's error on
    the next board. That passes a correction back through the game sooner than one round at a time.
    """
    network = pointer(weights.first), pointer(weights.dense)
    board, moves = scratch(np.int8, BOARD), scratch(np.int64, 25)
    values, tempting = scratch(np.float64, MOVES), scratch(np.float64, MOVES)
    estimates, points = scratch(np.float64, 25), scratch(np.float64, STRIDE)
    np.random.seed(seed)
    for game in range(len(starts)):
        copy_board(offset(pointer(starts), game * BOARD), board)
        for turn in range(25):
            at = 25 * game + turn
            fill_every_move(board, moves)
            value_moves(network, board, moves, values)
            copy_board(board, offset(pointer(boards), at * BOARD))
            targets[at] = mean_best(board, values)
            fill_legal(board, offset(pointer(dice), 5 * at), moves)
            for move in range(MOVES):
                if moves[move // STRIDE] >> move % STRIDE & 1:
                    # The best after Gumbel noise is a draw from the softmax.
                    tempting[move] = values[move] + np.random.gumbel(0.0, temperatures[game])
            chosen = best_move(moves, tempting)
            fill_points(board, chosen // STRIDE, points)
            estimates[turn] = values[chosen] - points[chosen % STRIDE]
            board[chosen // STRIDE] = chosen % STRIDE
        for turn in range(23, -1, -1):
            at = 25 * game + turn
            targets[at] += carry * (targets[at + 1] - estimates[turn])
