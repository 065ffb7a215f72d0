from random import Random

import numpy as np
import pytest

from knapp import HOUSE_LAYOUT, Dice, Game, KnappError, bots
from knapp.arena.games import games_of
from knapp.engine.simulation import simulate
from knapp.engine.weights import SHIPPED, load_weights
from knapp.rules.levels import Level
from tests.support.games import random_game


def mean(level, games, layout=HOUSE_LAYOUT):
    batches = simulate(load_weights(), Level(level), games, 7, layout, 2, measure_luck=True)
    return np.concatenate([batch.totals - batch.luck for batch in batches]).mean()


@pytest.mark.parametrize("level", Level)
def test_simulated_games_replay_through_the_rules(level):
    for batch in simulate(load_weights(), level, 6, 1, None, 1):
        totals = [game.sheet(game.colours[0]).score.total for game in games_of(batch, level)]
        assert totals == batch.totals.tolist()


@pytest.mark.parametrize(
    ("level", "expected"),
    [("random", 31), ("easy", 60), ("medium", 73), ("greedy", 73.4), ("hard", 85)],
)
def test_the_weaker_levels_are_about_where_they_should_be(level, expected):
    assert mean(level, 600) == pytest.approx(expected, abs=1.2)


def test_the_network_alone_is_strong_on_any_layout():
    assert mean("instant", 1000) > 92.9
    assert mean("instant", 1000, None) > 91.1


def test_the_champion_plays_the_move_that_it_ranks_first():
    for seed in range(25):
        position = random_game(seed, rounds=seed).roll(Dice.roll(Random(seed))).position("red")
        ranked = bots.rank_moves(position)
        assert sorted(dict(ranked), key=str) == sorted(position.legal_moves(), key=str)
        assert bots.champion(position, Random()) == ranked[0].move


def test_a_weak_bot_errs_often_but_seldom_grossly():
    rng, losses = Random(1), []
    for _ in range(12):
        game = Game.new(["red"])
        while not game.finished:
            game = game.roll(Dice.roll(rng))
            move = bots.medium(game.position("red"), rng)
            ranked = dict(bots.rank_moves(game.position("red")))
            losses.append(max(ranked.values()) - ranked[move])
            game = game.play("red", move)
    assert np.mean(np.array(losses) > 0.25) > 0.4
    assert np.mean(np.array(losses) > 5) < 0.03


def test_the_shipped_weights_are_small_and_checked(tmp_path):
    shipped = SHIPPED.read_bytes()
    assert len(shipped) < 8_000_000
    faults = {
        "damaged": shipped[:-1],
        "another version": shipped.replace(b'"hidden": 512', b'"hidden": 256', 1),
        "not a weights file": b"\x80\x04K\x01.",
    }
    for number, (cause, data) in enumerate(faults.items()):
        (path := tmp_path / str(number)).write_bytes(data)
        with pytest.raises(KnappError, match=cause):
            load_weights(path)
