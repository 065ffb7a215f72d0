"""Every reason is checked against the rules, by other means than the coach's."""

from collections import defaultdict
from itertools import product
from random import Random

import numpy as np
import pytest

from knapp import CELLS, Colour, Layout, Move, Position, Sheet, bots
from knapp.coach import review
from knapp.locales import Language, Words
from knapp.terminal.review_text import costly_move
from tests.support.games import bot_game

SUMS = range(2, 13)
FACES = dict(zip(Colour, np.array(list(product(range(1, 7), repeat=5))).T, strict=True))


@pytest.fixture(scope="module")
def cases():
    found = defaultdict(list)
    for seed, colour in enumerate(list(Colour) * 4):
        game = bot_game(bots.medium, seed, colour, Layout.shuffled(Random(seed)))
        sheet = Sheet()
        for closed, played in zip(game.rounds, review(game)["players"][0]["rounds"], strict=True):
            if played["reason"]:
                position = Position(colour, sheet, closed.dice, game.layout)
                found[played["reason"]["code"]].append((position, played))
            sheet = sheet.write(closed.moves[colour])
    return found


def touching(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1])) == 1


def points_now(position, move, best, reason):
    before = position.sheet.score.total
    points = [position.play(m).score.total - before for m in (move, best)]
    return points == [reason["played"], reason["best"]] and points[0] < points[1]


def line_spoiled(position, move, best, reason):
    def most(sheet):
        choices = ([sheet[cell]] if sheet[cell] else SUMS for cell in reason["cells"])
        links = (abs(np.diff(list(product(*choices)))) == 1).sum(axis=1).max()
        return (0, 1, 3, 6, 10)[links]

    reach = [most(sheet) for sheet in (position.play(move), position.play(best), position.sheet)]
    return reason["played"] == reach[0] < reason["best"] == reach[1] <= reach[2]


def own_cell(position, move, best, reason):
    own = [c for c in position.sheet.free_cells if position.layout[c] == position.colour]
    return move.cell in own and best.cell not in own and len(own) == reason["best"]


def gap(position, move, _best, reason):
    near, middle, far = reason["cells"]
    after = position.play(move)
    bridges = [n for n in SUMS if {near, far} <= set(after.gain(Move(middle, n)).links)]
    return (
        near == move.cell
        and after[far]
        and touching(near, middle)
        and touching(middle, far)
        and not bridges
    )


def link_chance(position, move, best, reason):
    def chance(sheet):
        allowed = np.zeros(6**5, bool)
        for cell, other in product(sheet.free_cells, set(Colour) - {position.colour}):
            if position.layout[cell] in (position.colour, other):
                linking = [n for n in SUMS if sheet.gain(Move(cell, n)).links]
                allowed |= np.isin(FACES[position.colour] + FACES[other], linking)
        return round(100 * allowed.mean())

    return (
        reason["played"]
        == chance(position.play(move))
        < chance(position.play(best))
        == reason["best"]
    )


def links_blocked(position, move, best, reason):
    def blocked(m):
        beside = {c for c in CELLS if touching(c, m.cell) and position.sheet[c]}
        return beside - set(position.sheet.gain(m).links)

    return set(reason["cells"]) == blocked(move) and reason["played"] == len(blocked(move)) > len(
        blocked(best)
    )


def set_up(position, _move, best, reason):
    links = position.play(best).gain(Move(reason["cells"][0], reason["sum"])).links
    return best.cell in links and len(links) == reason["best"] > 1


CHECKS = [points_now, line_spoiled, own_cell, gap, link_chance, links_blocked, set_up]


@pytest.mark.parametrize("is_true", CHECKS)
def test_the_reason_is_true_of_its_position(cases, is_true):
    assert cases[is_true.__name__]
    for position, played in cases[is_true.__name__]:
        assert is_true(position, Move(**played["move"]), Move(**played["best"]), played["reason"])


def test_there_is_no_other_reason_but_the_odds_and_that_is_the_exception(cases):
    assert set(cases) - {check.__name__ for check in CHECKS} == {"long_run"}
    assert len(cases["long_run"]) < sum(map(len, cases.values())) / 3


@pytest.mark.parametrize("language", Language)
def test_every_reason_can_be_put_into_words(cases, language):
    for _, played in (case for group in cases.values() for case in group):
        assert "None" not in costly_move(Words(language), 1, played)
