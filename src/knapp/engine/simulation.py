"""Many solo games, in batches that run side by side and come back in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from knapp.engine.deals import Deals
from knapp.engine.decide import LEVELS
from knapp.engine.entries import endgame_table, play_out
from knapp.engine.weights import Weights
from knapp.rules.layout import Layout
from knapp.rules.levels import Level


class Batch(NamedTuple):
    deals: Deals
    moves: np.ndarray
    totals: np.ndarray
    luck: np.ndarray


def play_batch(weights: Weights, level: Level, measure_luck: bool, deals: Deals) -> Batch:
    games = *deals.encode(), deals.seeds
    return Batch(
        deals, *play_out(weights, endgame_table(), LEVELS.index(level), *games, measure_luck)
    )


def deal_batches(games: int, size: int, seed: int, layout: Layout | None) -> Iterator[Deals]:
    for first in range(0, games, size):
        yield Deals(seed, range(first, min(first + size, games)), layout)


def in_order(
    pool: Executor, jobs: int, play: Callable[[Deals], Batch], deals: Iterable[Deals]
) -> Iterator[Batch]:
    """Only a few batches are under way at a time, so memory stays flat and Ctrl-C is quick."""
    pending: deque[Future[Batch]] = deque()
    try:
        for batch in deals:
            pending.append(pool.submit(play, batch))
            if len(pending) > 2 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(
    weights: Weights,
    level: Level,
    games: int,
    seed: int,
    layout: Layout | None,
    jobs: int,
    measure_luck: bool = False,
) -> Iterator[Batch]:
    size = 2 if level is Level.CHAMPION else max(1, min(200, games // (4 * jobs)))
    play = partial(play_batch, weights, level, measure_luck)
    return in_order(ThreadPoolExecutor(jobs), jobs, play, deal_batches(games, size, seed, layout))


def mean_and_error(values: np.ndarray) -> tuple[float, float | None]:
    """One game gives no standard error. The last bits of a sum vary, so they are rounded off."""
    error = round(float(values.std(ddof=1)) / len(values) ** 0.5, 9) if len(values) > 1 else None
    return round(float(values.mean()), 9), error
