"""Steps a second on one core, with random legal actions. Resets and choosing the action count."""

import time
from collections.abc import Callable
from random import Random
from statistics import median

import gymnasium

import knapp.envs
from benchmarks.report import print_table

GAMES = 1000
rng = Random(1)


def solo() -> None:
    env = gymnasium.make("knapp/Solo-v0")
    for seed in range(GAMES):
        _, info = env.reset(seed=seed)
        for _ in range(25):
            legal = info["action_mask"].nonzero()[0]
            *_, info = env.step(legal[rng.randrange(len(legal))])


def parallel(players: int) -> None:
    env = knapp.envs.parallel_env(players=players)
    for seed in range(GAMES):
        seen, _ = env.reset(seed=seed)
        while env.agents:
            legal = {agent: seen[agent]["action_mask"].nonzero()[0] for agent in env.agents}
            seen, *_ = env.step({a: moves[rng.randrange(len(moves))] for a, moves in legal.items()})


def steps_a_second(play: Callable[[], None]) -> float:
    began = time.perf_counter()
    play()
    return 25 * GAMES / (time.perf_counter() - began)


if __name__ == "__main__":
    plays = {
        "knapp/Solo-v0": solo,
        "parallel, 2 players": lambda: parallel(2),
        "parallel, 5 players": lambda: parallel(5),
    }
    rows = [
        (name, f"{median(steps_a_second(play) for _ in range(3)):.0f}")
        for name, play in plays.items()
    ]
    print_table(["environment", "steps a second, median of 3"], rows)
