"""Many solo games at once, as the rows of observations that the environments use.

A row is a board with the colours as printed, then the five dice, then the player's colour.
"""

import numpy as np

from knapp.engine.board import (
    BOARD,
    COLOUR,
    EXTREME_POINTS,
    MOVES,
    STRIDE,
    count_free,
    fill_legal,
    fill_points,
    links_in,
)
from knapp.engine.chance import draw_uniform
from knapp.engine.jit import Pointer, entry, kernel, offset, pointer, scratch
from knapp.engine.network import value_moves
from knapp.engine.weights import Weights

DICE, OWN, ROW = BOARD, BOARD + 5, BOARD + 6
SUMS = 11
ACTIONS = 25 * SUMS


@kernel
def _read(row: Pointer, board: Pointer, moves: Pointer) -> None:
    """As the engine sees it, with its legal moves."""
    dice = scratch(np.int8, 5)
    for cell in range(25):
        board[cell] = row[cell]
        colour = row[COLOUR + cell] - row[OWN]
        board[COLOUR + cell] = colour + 5 * (colour < 0)
    for die in range(5):
        dice[die] = row[DICE + (row[OWN] + die) % 5]
    fill_legal(board, dice, moves)


@kernel
def _open_round(row: Pointer, chance: Pointer, mask: Pointer) -> None:
    """Rolls, unless the sheet is full."""
    board, moves = scratch(np.int8, BOARD), scratch(np.int64, 25)
    goes_on, roll = count_free(row) > 0, int(6**5 * draw_uniform(chance))
    for die in range(5):
        row[DICE + die] = goes_on * (roll % 6 + 1)
        roll //= 6
    _read(row, board, moves)
    for cell in range(25):
        for number in range(SUMS):
            mask[cell * SUMS + number] = moves[cell] >> (number + 2) & 1


@entry
def start_games(
    rows: np.ndarray,
    chances: np.ndarray,
    masks: np.ndarray,
    games: np.ndarray,
    colour: int,
    colours: np.ndarray,
    shuffle: bool,
) -> None:
    """Starts the games with these indices. A colour of −1 is drawn for each."""
    for game in games:
        row, chance = offset(pointer(rows), ROW * game), offset(pointer(chances), game)
        for cell in range(25):
            other = int((cell + 1) * draw_uniform(chance)) if shuffle else cell
            row[cell] = 0
            row[COLOUR + cell] = row[COLOUR + other]
            row[COLOUR + other] = colours[cell]
        row[OWN] = int(5 * draw_uniform(chance)) if colour < 0 else colour
        _open_round(row, chance, offset(pointer(masks), ACTIONS * game))


@entry
def step_games(
    rows: np.ndarray, chances: np.ndarray, masks: np.ndarray, actions: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The points, and which actions gave way to the first legal one. A finished game stays."""
    rewards, illegal = np.zeros(len(rows)), np.zeros(len(rows), np.bool_)
    points = scratch(np.float64, STRIDE)
    for game in range(len(rows)):
        row, mask = offset(pointer(rows), ROW * game), offset(pointer(masks), ACTIONS * game)
        if not row[DICE]:
            continue
        action = actions[game]
        if not (0 <= action < ACTIONS and mask[action]):
            illegal[game], action = True, 0
            while not mask[action]:
                action += 1
        cell, number = action // SUMS, action % SUMS + 2
        fill_points(row, cell, points)
        rewards[game], row[cell] = points[number], number
        _open_round(row, offset(pointer(chances), game), mask)
    return rewards, illegal


@entry
def value_rows(weights: Weights, rows: np.ndarray) -> np.ndarray:
    """The final total that the network expects after each action, or −inf if it is illegal."""
    network = pointer(weights.first), pointer(weights.dense)
    expected = np.full((len(rows), ACTIONS), -np.inf)
    board, moves = scratch(np.int8, BOARD), scratch(np.int64, 25)
    values = scratch(np.float64, MOVES)
    for game in range(len(rows)):
        _read(offset(pointer(rows), ROW * game), board, moves)
        value_moves(network, board, moves, values)
        total = 0
        for line in range(10):
            links = links_in(board, line)
            total += links * (links + 1) // 2
        for cell in range(25):
            total += EXTREME_POINTS[board[cell]]
        for cell in range(25):
            for number in range(2, 13 if moves[cell] else 0):
                if moves[cell] >> number & 1:
                    expected[game, cell * SUMS + number - 2] = (
                        total + values[cell * STRIDE + number]
                    )
    return expected
