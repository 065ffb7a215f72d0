"""Steps a second on one core, resets included, and positions a second for `move_values`."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import VectorEnv

import knapp.envs
from benchmarks.bots import games_a_second
from benchmarks.report import print_table
from knapp.rules.levels import Level

GAMES, BATCH, RUNS = 500, 1024, 5
rng = Random(1)


def solo() -> int:
    env = gymnasium.make("knapp/Solo-v0")
    for seed in range(GAMES):
        _, info = env.reset(seed=seed)
        for _ in range(25):
            legal = info["action_mask"].nonzero()[0]
            *_, info = env.step(legal[rng.randrange(len(legal))])
    return 25 * GAMES


def parallel(players: int) -> int:
    env = knapp.envs.parallel_env(players=players)
    for seed in range(GAMES):
        seen, _ = env.reset(seed=seed)
        while env.agents:
            legal = {agent: seen[agent]["action_mask"].nonzero()[0] for agent in env.agents}
            seen, *_ = env.step({a: moves[rng.randrange(len(moves))] for a, moves in legal.items()})
    return 25 * GAMES


def batched(env: VectorEnv[Any, Any, Any], games: int) -> int:
    """With each game's first legal action. A game's 26th step is its reset, and is not counted."""
    _, info = env.reset(seed=1)
    for _ in range(26 * games):
        *_, info = env.step(info["action_mask"].argmax(axis=1))
    return 25 * games * env.num_envs


def observations_of_instant() -> np.ndarray:
    env = knapp.envs.vector_env(BATCH)
    seen = [env.reset(seed=1)[0]]
    for _ in range(24):
        seen.append(env.step(knapp.envs.move_values(seen[-1]).argmax(axis=1))[0])
    return np.array(seen)


def a_second(work: Callable[[], int]) -> float:
    began = time.perf_counter()
    return work() / (time.perf_counter() - began)


def main() -> None:
    seen = observations_of_instant()
    works: dict[str, Callable[[], int]] = {
        "knapp/Solo-v0": solo,
        "parallel_env(2)": partial(parallel, 2),
        "parallel_env(5)": partial(parallel, 5),
        "make_vec": partial(batched, gymnasium.make_vec("knapp/Solo-v0", BATCH), 1),
        "vector_env": partial(batched, knapp.envs.vector_env(BATCH), 50),
        "move_values": lambda: sum(len(knapp.envs.move_values(batch)) for batch in seen),
    }
    measures = {name: partial(a_second, work) for name, work in works.items()}
    measures["instant"] = lambda: 25 * games_a_second(Level.INSTANT, 1)
    runs = [{name: measure() for name, measure in measures.items()} for _ in range(RUNS)]
    figures = {name: [run[name] for run in runs] for name in measures}
    for ours, other in (("vector_env", "make_vec"), ("move_values", "instant")):
        figures[f"{ours} / {other}"] = [run[ours] / run[other] for run in runs]
    print_table(
        ["a second", f"median of {RUNS}", "lowest", "highest"],
        [(name, *(f"{f(of):,.2f}" for f in (median, min, max))) for name, of in figures.items()],
    )


if __name__ == "__main__":
    main()
