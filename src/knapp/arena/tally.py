"""A simulation's totals, gathered into figures."""

import time
from collections import Counter
from typing import Any

import numpy as np

from knapp.engine.simulation import Batch, mean_and_error
from knapp.rules.scoring import Rank

NORMAL_95 = 1.96


class Tally:
    def __init__(self, bot: str, without_luck: bool) -> None:
        self.bot = bot
        self.without_luck = without_luck
        self.games = 0
        self._sum = 0
        self._totals: list[np.ndarray] = []
        self._luck: list[np.ndarray] = []
        self._began = self._ended = time.perf_counter()

    def add(self, batch: Batch) -> None:
        self.games += len(batch.totals)
        self._sum += int(batch.totals.sum())
        self._totals.append(batch.totals)
        self._luck.append(batch.luck)
        self._ended = time.perf_counter()

    @property
    def mean(self) -> float:
        return self._sum / self.games

    @property
    def totals(self) -> np.ndarray:
        return np.concatenate(self._totals)

    @property
    def luck(self) -> np.ndarray:
        return np.concatenate(self._luck)

    def summary(self) -> dict[str, Any]:
        counts = {total: int(n) for total, n in enumerate(np.bincount(self.totals)) if n}
        ranks: Counter[Rank] = Counter()
        for total, count in counts.items():
            ranks[Rank.of(total)] += count
        return {
            "bot": self.bot,
            "games": self.games,
            **_estimates(self.totals, self.luck if self.without_luck else None),
            "games_per_second": round(self.games / (self._ended - self._began), 1),
            "ranks": {rank: ranks[rank] / self.games for rank in Rank},
            "totals": counts,
        }


def difference(one: Tally, other: Tally) -> dict[str, Any]:
    """Game by game on the same dice, so that the luck which they share cancels."""
    return _estimates(
        one.totals - other.totals, one.luck - other.luck if one.without_luck else None
    )


def _estimates(totals: np.ndarray, luck: np.ndarray | None) -> dict[str, Any]:
    mean, error = mean_and_error(totals)
    interval = None if error is None else [mean - NORMAL_95 * error, mean + NORMAL_95 * error]
    found = {"mean": mean, "standard_error": error, "confidence_interval": interval}
    return found if luck is None else {**found, "without_luck": _estimates(totals - luck, None)}
