from itertools import product
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given, settings

from knapp import Dice, Layout, bots
from knapp.coach import review
from knapp.coach.reviewing import review_player
from tests.support.games import bot_game, fair_luck, games, random_game

pytestmark = pytest.mark.thorough


@settings(max_examples=12)
@given(games)
def test_par_plus_luck_less_lost_is_the_total(game):
    for player in review(game)["players"]:
        running = player["par"]
        for played in player["rounds"]:
            running += played["luck"] - played["lost"]
            assert running == pytest.approx(played["expected"], abs=1e-9)
            assert played["lost"] >= 0
            assert (played["move"] == played["best"]) == (played["verdict"] == "best")
            assert (played["reason"] is None) == (played["lost"] <= 0.25)
        assert player["par"] + player["luck"] - player["lost"] == pytest.approx(running, abs=1e-9)
        assert player["lost"] >= 0
        assert player["total"] == game.sheet(player["colour"]).score.total


@pytest.mark.parametrize("seed", range(3))
def test_a_finished_game_adds_up_to_its_score_and_lists_its_costliest_moves(seed):
    (player,) = review(bot_game(bots.easy, seed, "green", Layout.shuffled(Random(seed))))["players"]
    assert player["par"] + player["luck"] - player["lost"] == pytest.approx(
        player["total"], abs=1e-9
    )
    worst = [player["rounds"][retry["round"] - 1] for retry in player["costliest"]]
    assert [r["lost"] for r in worst] == sorted(
        (r["lost"] for r in player["rounds"]), reverse=True
    )[:3]
    for played, retry in zip(worst, player["costliest"], strict=True):
        again = next(m for m in retry["moves"] if m.items() >= played["move"].items())
        assert (again["lost"], again["reason"]) == (played["lost"], played["reason"])


def test_the_champion_loses_nothing():
    (player,) = review(bot_game(bots.champion, 1))["players"]
    assert (player["lost"], player["costliest"]) == (0, [])


def test_a_rolls_luck_averages_exactly_zero_on_a_badly_played_sheet():
    game = random_game(1, rounds=12)
    rolls = (Dice(*faces) for faces in product(range(1, 7), repeat=5))
    luck = [bots.luck_of(game.roll(dice).position("red")) for dice in rolls]
    assert (mean(luck), stdev(luck) > 0.5) == (pytest.approx(0, abs=1e-4), True)


@pytest.mark.parametrize("bot", [bots.random, bots.instant], ids=["weak", "strong"])
def test_luck_does_not_lean(bot):
    played = [bot_game(bot, seed) for seed in range(40)]
    reviews = [(game, review_player(bots, game, game.players[0])) for game in played]
    leaning = [it["luck"] - fair_luck(game, it) for game, it in reviews]
    assert abs(mean(leaning)) < 0.3
