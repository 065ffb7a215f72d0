"""Every reason is checked against the rules, by other means than the coach's."""

from collections import defaultdict
from itertools import pairwise, product
from random import Random

import numpy as np
import pytest

from benchmarks.reasons import CODES, PLAYERS, costliest_reasons, play
from knapp import CELLS, Colour, Dice, Layout, Move, Position, bots
from knapp.coach import review
from knapp.coach.debriefing import describe_round
from knapp.coach.grading import Grader
from knapp.coach.turns import turns_of
from knapp.locales import Language, Words
from knapp.terminal.review_text import costly_move
from tests.support.games import bot_game

SUMS = range(2, 13)
FACES = dict(zip(Colour, np.array(list(product(range(1, 7), repeat=5))).T, strict=True))
TWO_DICE = list(product(range(1, 7), repeat=2))
EXTREMES = {2, 3, 4, 10, 11, 12}


@pytest.fixture(scope="module")
def cases():
    """Some of each code, first or second, from every legal move of a few games."""
    found = defaultdict(list)
    for seed, colour in enumerate(list(Colour) * 2):
        bot = (bots.medium, bots.hard)[seed % 2]
        for position, _ in turns_of(bot_game(bot, seed, colour, Layout.shuffled(Random(seed)))):
            grader = Grader(bots, position)
            for graded in grader.grade_all():
                move, reason = Move(graded["cell"], graded["sum"]), graded["reason"] or {}
                for part in filter(None, (reason, reason.get("also"))):
                    found[part["code"]].append((position, move, grader.best, part))
    return {code: Random(1).sample(some, min(len(some), 40)) for code, some in found.items()}


def steps(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1]))


def touching(one, other):
    return steps(one, other) == 1


def free_beside(position, move):
    return {cell for cell in position.sheet.free_cells if touching(cell, move.cell)}


def link_points(sheet, move):
    return sheet.write(move).score.link_points - sheet.score.link_points


def new_links(position, move):
    return len(position.play(move).score.links) - len(position.sheet.score.links)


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


def unbridged(position, move, reason):
    near, middle, far = reason["cells"]
    after = position.play(move)
    bridges = [n for n in SUMS if {near, far} <= set(after.gain(Move(middle, n)).links)]
    beside = touching(near, middle) and touching(middle, far)
    return near == move.cell != far and after[far] and beside and not bridges


def in_line(one, _between, other):
    return one[0] == other[0] or one[1] == other[1]


def gap(position, move, _best, reason):
    return unbridged(position, move, reason) and in_line(*reason["cells"])


def corner_gap(position, move, _best, reason):
    return unbridged(position, move, reason) and not in_line(*reason["cells"])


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


def prepares(position, move):
    after = position.play(move)
    gains = [after.gain(Move(cell, n)) for cell in after.free_cells for n in SUMS]
    return any(move.cell in gain.links and len(gain.links) > 1 for gain in gains)


def prepared(position, best, reason):
    links = position.play(best).gain(Move(reason["cells"][0], reason["sum"])).links
    return best.cell in links and len(links) == reason["best"] > 1


def set_up(position, move, best, reason):
    return prepared(position, best, reason) and not prepares(position, move)


def better_set_up(position, move, best, reason):
    def promise(m):
        after = position.play(m)
        moves = [Move(cell, a + b) for cell in after.free_cells for a, b in TWO_DICE]
        doubles = [n for n in moves if m.cell in after.gain(n).links and after.gain(n).links[1:]]
        return sum(link_points(after, double) for double in doubles)

    return prepared(position, best, reason) and promise(best) > promise(move) > 0


def extreme_chased(position, move, best, reason):
    before = position.sheet.score
    mine, better = (position.play(m).score for m in (move, best))
    return (
        reason["sum"] == move.sum
        and mine.links == before.links
        and mine.marks > better.marks
        and (better.marks == before.marks or better.links != before.links)
        and reason["played"] == mine.total - before.total > better.total - before.total
    )


def fewer_links(position, move, best, reason):
    return (
        reason["played"] == new_links(position, move) < new_links(position, best) == reason["best"]
    )


def out_of_step(position, move, best, reason):
    def others(m):
        written = [cell for cell in CELLS if position.sheet[cell]]
        return [c for c in written if steps(c, m.cell) % 2 != abs(position.sheet[c] - m.sum) % 2]

    return reason["cells"] == others(move) and reason["played"] == len(others(move)) > len(
        others(best)
    )


def three_steps_away(position, move):
    """For each such number, whether any two sums between would join the move to it."""
    after, joined = position.play(move), {}
    for one, two, far in product(free_beside(position, move), after.free_cells, CELLS):
        if touching(one, two) and touching(two, far) and after[far] and steps(move.cell, far) == 3:
            chains = ((move.sum, a, b, after[far]) for a, b in product(SUMS, SUMS))
            joined[far] = any(all(abs(a - b) == 1 for a, b in pairwise(c)) for c in chains)
    return joined


def wide_gap(position, move, best, reason):
    mine, better = (
        [c for c, ok in three_steps_away(position, m).items() if not ok] for m in (move, best)
    )
    return (
        reason["cells"][0] == move.cell and reason["cells"][1] in mine and len(mine) > len(better)
    )


def chain(position, move, best, reason):
    mine, better = (sum(three_steps_away(position, m).values()) for m in (move, best))
    return reason["played"] == mine < better == reason["best"]


def promised_more(position, move, best, reason):
    def promise(cell):
        points = [link_points(position.sheet, Move(cell, a + b)) for a, b in TWO_DICE]
        return sum(some for some in points if some > 1)

    later = link_points(position.sheet, Move(move.cell, reason["sum"]))
    named = reason["cells"] == [move.cell] and reason["best"] == later > 1
    return named and promise(move.cell) > promise(best.cell)


def waiting_cell(position, move, best, reason):
    better = reason["best"] > link_points(position.sheet, move)
    return better and promised_more(position, move, best, reason)


def could_wait(position, move, best, reason):
    no_better = reason["best"] <= link_points(position.sheet, move)
    return no_better and promised_more(position, move, best, reason)


def hard_to_link(position, move, best, reason):
    def rolls(m):
        return sum(abs(a + b - m.sum) == 1 for a, b in TWO_DICE)

    beside = free_beside(position, move)
    return (
        rolls(move) <= 4
        and set(reason["cells"]) == beside
        and reason["played"] == len(beside) > 0
        and (rolls(best) > rolls(move) or len(free_beside(position, best)) < len(beside))
    )


def middle_number(position, move, best, reason):
    mine, better = ({m.sum - 1, m.sum + 1} & EXTREMES for m in (move, best))
    return reason["sum"] == move.sum and not mine and better and free_beside(position, best)


@pytest.mark.parametrize("code", [code for code in CODES if code != "long_run"])
def test_the_reason_is_true_of_its_position(cases, code):
    assert cases[code]
    for case in cases[code]:
        assert globals()[code](*case), case


@pytest.mark.thorough
def test_at_most_one_in_fifty_of_the_costliest_moves_has_no_plain_reason():
    rng = Random(1)
    games = [play(bot, number, rng) for bot in PLAYERS for number in range(20)]
    reasons = [reason for game in games for reason in costliest_reasons(game)]
    assert sum(reason["code"] == "long_run" for reason in reasons) <= 0.02 * len(reasons)
    assert any("also" in reason for reason in reasons)


@pytest.fixture(scope="module")
def unexplained():
    """Games, each with a round that has no plain reason, and that round's review."""
    games = [bot_game(bots.hard, seed) for seed in range(8)]
    rounds = [(g, *at) for g in games for at in enumerate(review(g)["players"][0]["rounds"])]
    found = [case for case in rounds if case[2]["reason"] and "outlook" in case[2]["reason"]]
    assert 0 < len(found) == sum((r["reason"] or {}).get("code") == "long_run" for *_, r in rounds)
    return found


def test_an_outlook_agrees_with_the_loss_and_is_the_same_every_time(unexplained):
    for game, at, played in unexplained:
        outlook = played["reason"]["outlook"]
        mine, better = (sum(outlook[move].values()) for move in ("played", "best"))
        assert mine == pytest.approx(round(played["expected"], 1))
        assert better - mine == pytest.approx(round(played["lost"], 1))
        assert played["reason"] in [
            m["reason"] for m in describe_round(bots, game, at, [])["moves"]
        ]


def test_an_outlook_is_what_other_rolls_lead_to(unexplained):
    (game, at, played), rng, scores = unexplained[0], Random(1), []
    position, move = turns_of(game)[at]
    for _ in range(300):
        sheet = position.play(move)
        while sheet.free_cells:
            sheet = sheet.write(bots.instant(Position("red", sheet, Dice.roll(rng)), rng))
        scores.append((sheet.score.link_points, sheet.score.extreme_points))
    said = played["reason"]["outlook"]["played"]
    assert np.mean(scores, axis=0) == pytest.approx([said["links"], said["extremes"]], abs=1.5)


@pytest.mark.parametrize("language", Language)
def test_every_reason_can_be_put_into_words(cases, unexplained, language):
    t, (*_, played) = Words(language), unexplained[0]
    assert t.decimal(played["reason"]["outlook"]["best"]["links"]) in costly_move(t, 1, played)
    for *_, reason in (case for group in cases.values() for case in group):
        words = costly_move(t, 1, {**played, "reason": reason})
        assert "None" not in words
        if "also" in reason:
            assert words[-20:] == costly_move(t, 1, {**played, "reason": reason["also"]})[-20:]
