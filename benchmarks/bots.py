"""Strength and speed of every bot."""

import argparse
import os
import statistics
import time
from random import Random

import numpy as np

from benchmarks.report import print_table
from knapp import HOUSE_LAYOUT, Dice, Game, Layout, bots
from knapp.engine.simulation import mean_and_error, simulate
from knapp.engine.warm_up import compile_engine
from knapp.engine.weights import load_weights
from knapp.rules.levels import Level

SEED = 20261225  # Kept for this report: nothing is tuned on it.
CORES = os.cpu_count() or 1


def strength(level: Level, games: int, layout: Layout | None) -> str:
    batches = list(simulate(load_weights(), level, games, SEED, layout, CORES, measure_luck=True))
    totals = np.concatenate([batch.totals for batch in batches])
    luck = np.concatenate([batch.luck for batch in batches])
    return "{:.2f} ± {:.2f} ({:.2f} ± {:.2f})".format(
        *mean_and_error(totals - luck), *mean_and_error(totals)
    )


def games_a_second(level: Level, jobs: int) -> float:
    games = jobs * (40 if level is Level.CHAMPION else 5000)
    began = time.perf_counter()
    for _ in simulate(load_weights(), level, games, SEED, HOUSE_LAYOUT, jobs):
        pass
    return games / (time.perf_counter() - began)


def move_times(level: Level) -> str:
    """Through the public function, as a table uses it."""
    rng, times = Random(SEED), []
    for _ in range(40):
        game = Game.new(["red"], Layout.shuffled(rng))
        while not game.finished:
            game = game.roll(Dice.roll(rng))
            began = time.perf_counter()
            move = getattr(bots, level)(game.position("red"), rng)
            times.append(1000 * (time.perf_counter() - began))
            game = game.play("red", move)
    return f"{statistics.mean(times):.2f} / {max(times):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="the champion plays a quarter")
    options = parser.parse_args()
    compile_engine()
    rows = []
    for level in Level:
        games = options.games // 4 if level is Level.CHAMPION else options.games
        means = [strength(level, games, layout) for layout in (HOUSE_LAYOUT, None)]
        speeds = [f"{games_a_second(level, jobs):.0f}" for jobs in (1, CORES)]
        rows.append((level, games, *means, " / ".join(speeds), move_times(level)))
    means = ["house: luck out (plain)", "shuffled: luck out (plain)"]
    print_table(
        ["bot", "games", *means, f"games/s: 1 / {CORES} jobs", "ms a move: mean / worst"], rows
    )


if __name__ == "__main__":
    main()
