from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import knapp.envs
from knapp import KnappError, Sheet, bots
from knapp.envs import action_of, move_of

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.mark.parametrize(
    "options", [{}, {"colour": "green", "layout": None, "render_mode": "ansi"}]
)
def test_gymnasiums_checker(options):
    check_env(gymnasium.make("knapp/Solo-v0", **options).unwrapped)


def test_the_mask_is_the_legal_moves_and_rewards_add_up_to_the_total():
    env = gymnasium.make("knapp/Solo-v0", render_mode="ansi")
    observation, info = env.reset(seed=1)
    rewards, over = [], False
    while not over:
        position = env.unwrapped.position
        assert list(map(move_of, np.flatnonzero(info["action_mask"]))) == position.legal_moves()
        assert tuple(observation[50:55]) == position.dice.faces
        observation, reward, over, _, info = env.step(action_of(bots.greedy(position, Random(1))))
        assert not info["illegal"]
        rewards.append(reward)
    assert (len(rewards), sum(rewards)) == (25, Sheet(observation[:25].tolist()).score.total)
    assert f"= {sum(rewards):.0f}" in env.render()


def test_an_action_outside_the_mask_plays_the_first_legal_move():
    env = gymnasium.make("knapp/Solo-v0")
    mask = env.reset(seed=2)[1]["action_mask"]
    observation, *_, info = env.step(mask.argmin())
    assert info["illegal"]
    assert observation[0] == move_of(mask.argmax()).sum


@pytest.mark.parametrize("players", [1, 2, 5])
def test_pettingzoos_checkers(players):
    checkers = pytest.importorskip("pettingzoo.test")
    with pytest.warns(UserWarning, match="ignores the option"):  # It makes one up.
        checkers.parallel_api_test(knapp.envs.parallel_env(players=players), num_cycles=100)
    checkers.parallel_seed_test(lambda: knapp.envs.parallel_env(players=players, layout=None))


def test_all_agents_share_the_roll_and_each_collects_its_total():
    pytest.importorskip("pettingzoo")
    env = knapp.envs.parallel_env(players=3)
    seen, _ = env.reset(seed=3)
    totals = dict.fromkeys(env.agents, 0)
    with pytest.raises(KnappError, match="player_1 has no action"):
        env.step({"player_0": 0})
    with pytest.raises(TypeError):
        env.step({"player_0": 0, "player_1": 0, "player_2": 0.5})
    assert not env.state().reshape(3, -1)[:, :25].any()
    while env.agents:
        assert len({tuple(one["observation"][50:55]) for one in seen.values()}) == 1
        actions = {a: env.action_space(a).sample(seen[a]["action_mask"]) for a in env.agents}
        seen, rewards, *_ = env.step(actions)
        totals = {agent: totals[agent] + rewards[agent] for agent in totals}
    assert totals == {a: Sheet(seen[a]["observation"][:25].tolist()).score.total for a in seen}
    assert env.state() in env.state_space
