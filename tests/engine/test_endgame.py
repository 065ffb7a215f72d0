"""The champion's last five moves against a brute force that knows only the rules."""

from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from knapp import Colour, Dice, Move, Position, bots
from tests.support.games import random_game, sheet

FACES = dict(zip(Colour, np.array(list(product(range(1, 7), repeat=5))).T, strict=True))


def brute_force(colour, layout):
    sums = {other: FACES[colour] + FACES[other] for other in Colour if other != colour}

    @cache
    def expected(sheet):
        best = np.zeros(6**5)
        for cell in sheet.free_cells:
            totals = np.zeros(13)
            for number in range(2, 13):
                move = Move(cell, number)
                last = len(sheet.free_cells) == 1
                totals[number] = (
                    sheet.score.total + sheet.gain(move).points
                    if last
                    else expected(sheet.write(move))
                )
            for other in sums:
                if layout[cell] in (colour, other):
                    best = np.maximum(best, totals[sums[other]])
        return best.mean() if sheet.free_cells else sheet.score.total

    return expected


def test_the_known_position():
    known = sheet("3 4 5 11 10  4 5 . 12 10  . 4 7 11 4  . 7 6 11 12  3 8 7 6 7")
    ranked = bots.rank_moves(Position("red", known, Dice(4, 6, 1, 2, 4)))
    assert [(str(move), round(total, 4)) for move, total in ranked] == [
        ("10 in A4", 67.1752),
        ("8 in C2", 66.5144),
        ("8 in A3", 65.7272),
    ]
    assert round(bots.expected_total("red", known), 4) == 68.9929


@pytest.mark.parametrize(("free", "seed"), [*product((1, 2, 3), range(5)), (4, 0), (4, 1), (5, 3)])
def test_every_legal_move_is_exact(free, seed):
    colour = list(Colour)[seed]
    game = random_game(seed, [colour], 25 - free).roll(Dice.roll(Random(seed)))
    position = game.position(colour)
    expected = brute_force(colour, game.layout)
    truth = {move: expected(position.play(move)) for move in position.legal_moves()}
    assert dict(bots.rank_moves(position)) == pytest.approx(truth, abs=1e-9)
