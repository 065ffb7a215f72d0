"""How each level chooses. A bot is handed its own board and the roll, and nothing else."""

import numpy as np

from knapp.engine.board import EXTREME_POINTS, MOVES, STRIDE, fill_legal, fill_points
from knapp.engine.chance import draw_bell, draw_uniform
from knapp.engine.jit import Pointer, kernel, offset, scratch
from knapp.engine.network import Network, value_moves
from knapp.engine.rolls import best_move
from knapp.engine.search import judge
from knapp.rules.levels import Level

LEVELS = tuple(Level)
_CHAMPION, _INSTANT, _HARD, _GREEDY = (
    LEVELS.index(Level(name)) for name in ("champion", "instant", "hard", "greedy")
)

# From hard to beginner: the chance of overlooking a cell's links, the weight given to the
# future, and the spread in points of a misjudgement.
_FAILINGS = np.array(
    [(0.085, 0.7, 0.76), (0.24, 0.55, 1.2), (0.47, 0.42, 1.55), (0.82, 0.23, 2.45)]
)


@kernel
def decide(
    network: Network, table: Pointer, board: Pointer, dice: Pointer, level: int, chance: Pointer
) -> int:
    """The move, as `cell * STRIDE + sum`. `chance` is the state of its generator."""
    moves, values = scratch(np.int64, 25), scratch(np.float64, MOVES)
    fill_legal(board, dice, moves)
    if level == _CHAMPION:
        judge(network, table, board, moves, values)
    elif level >= _GREEDY:
        _judge_without_network(board, moves, level == _GREEDY, chance, values)
    else:
        value_moves(network, board, moves, values)
        if level != _INSTANT:
            _misjudge(board, moves, level - _HARD, chance, values)
    return best_move(moves, values)


@kernel
def _judge_without_network(
    board: Pointer, moves: Pointer, greedy: bool, chance: Pointer, values: Pointer
) -> None:
    for cell in range(25):
        if not moves[cell]:
            continue
        row = offset(values, cell * STRIDE)
        fill_points(board, cell, row)
        for number in range(2, 13):
            if moves[cell] >> number & 1:
                row[number] = greedy * row[number] + draw_uniform(chance)  # Chance breaks ties.


@kernel
def _misjudge(
    board: Pointer, moves: Pointer, weakness: int, chance: Pointer, values: Pointer
) -> None:
    """Every move is still judged, only less well, so that no choice is absurd."""
    overlooking, foresight, spread = (
        _FAILINGS[weakness, 0],
        _FAILINGS[weakness, 1],
        _FAILINGS[weakness, 2],
    )
    points = scratch(np.float64, STRIDE)
    for cell in range(25):
        if not moves[cell]:
            continue
        fill_points(board, cell, points)
        overlooked = draw_uniform(chance) < overlooking
        for number in range(2, 13):
            if moves[cell] >> number & 1:
                move = cell * STRIDE + number
                seen = EXTREME_POINTS[number] if overlooked else points[number]
                future = values[move] - points[number]
                values[move] = seen + foresight * future + spread * draw_bell(chance)
