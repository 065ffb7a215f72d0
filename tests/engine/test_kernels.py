"""The compiled kernels against plain versions of the same thing."""

from itertools import product

import numpy as np
import pytest
from hypothesis import assume, given, settings

from knapp import Colour, Move, Position
from knapp.engine import network
from knapp.engine.board import MOVES, STRIDE, fill_every_move, fill_legal, fill_points
from knapp.engine.encoding import decode_move, encode_board, encode_dice, encode_move
from knapp.engine.features import FEATURES, MOST_ACTIVE, count_left, list_rows
from knapp.engine.jit import entry, offset, pointer
from knapp.engine.rolls import mean_best
from knapp.engine.weights import load_weights
from tests.support.games import colours, layouts, rolls, sheets

ALL_ROLLS = np.array(list(product(range(1, 7), repeat=5)))


@entry
def legal_and_points(board, dice, moves, points):
    fill_legal(pointer(board), pointer(dice), pointer(moves))
    for cell in range(25):
        if not board[cell]:
            fill_points(pointer(board), cell, offset(pointer(points), cell * STRIDE))


@entry
def value_all(weights, board, moves, values):
    fill_every_move(pointer(board), pointer(moves))
    net = pointer(weights.first), pointer(weights.dense)
    network.value_moves(net, pointer(board), pointer(moves), pointer(values))


@entry
def rows_of(board, left, rows):
    count_left(pointer(board), pointer(left))
    return list_rows(pointer(board), pointer(left), pointer(rows))


@entry
def mean_of(board, values):
    return mean_best(pointer(board), pointer(values))


def plain_estimate(board):
    first, dense = load_weights()
    rows = np.zeros(MOST_ACTIVE, np.int64)
    rows = rows[: rows_of(board, np.zeros(5, np.int64), rows)]
    assert len(set(rows)) == len(rows) < MOST_ACTIVE
    hidden = first.reshape(FEATURES, -1)[rows].sum(axis=0).clip(0) / network.UNIT
    weights, biases, outputs = np.split(dense, [network.BIASES, network.OUTPUTS])
    second = hidden @ weights.reshape(network.HIDDEN, -1) + biases
    second[1:] = second[1:].clip(0)
    free = (board[:25] == 0).sum()
    return free and network.OUTPUT_SCALE * second @ outputs + network.POINTS_PER_CELL * free


@given(colours, sheets, rolls, layouts)
def test_legal_moves_and_points_are_those_of_the_rules(colour, sheet, dice, layout):
    position = Position(colour, sheet, dice, layout)
    moves, points = np.zeros(25, np.int64), np.zeros(MOVES)
    legal_and_points(encode_board(colour, sheet, layout), encode_dice(colour, dice), moves, points)
    legal = [decode_move(m) for m in range(MOVES) if moves[m // STRIDE] >> m % STRIDE & 1]
    assert legal == position.legal_moves()
    assert [points[encode_move(move)] for move in legal] == list(map(position.points, legal))


@settings(max_examples=25)
@given(colours, sheets, layouts)
def test_adjusting_the_parent_equals_valuing_each_successor_afresh(colour, sheet, layout):
    values = np.zeros(MOVES)
    value_all(load_weights(), encode_board(colour, sheet, layout), np.zeros(25, np.int64), values)
    for cell, number in product(sheet.free_cells, range(2, 13)):
        move = Move(cell, number)
        afresh = plain_estimate(encode_board(colour, sheet.write(move), layout))
        assert values[encode_move(move)] == pytest.approx(
            sheet.gain(move).points + afresh, abs=1e-3
        )


@given(sheets, layouts)
def test_the_mean_is_that_of_all_7776_rolls_also_with_ties(sheet, layout):
    assume(sheet.free_cells)
    board = encode_board(Colour.RED, sheet, layout)
    values = np.random.default_rng(len(sheet.free_cells)).integers(-3, 4, MOVES).astype(float)
    best = np.full(len(ALL_ROLLS), -np.inf)
    for cell in np.flatnonzero(board[:25] == 0):
        for die in [board[25 + cell]] if board[25 + cell] else range(1, 5):
            best = np.maximum(best, values[cell * STRIDE + ALL_ROLLS[:, 0] + ALL_ROLLS[:, die]])
    assert mean_of(board, values) == pytest.approx(best.mean(), abs=1e-12)
