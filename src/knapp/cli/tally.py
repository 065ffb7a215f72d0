"""A simulation's totals, gathered and shown."""

from collections import Counter
from typing import Any

import numpy as np
from rich.console import Console

from knapp.engine.simulation import Batch, mean_and_error
from knapp.rules.scoring import Rank

BAND = 5
BAR = 50


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self._sum = 0
        self._totals: list[np.ndarray] = []
        self._luck: list[np.ndarray] = []

    def add(self, batch: Batch) -> None:
        self.games += len(batch.totals)
        self._sum += int(batch.totals.sum())
        self._totals.append(batch.totals)
        self._luck.append(batch.luck)

    @property
    def mean(self) -> float:
        return self._sum / self.games

    @property
    def totals(self) -> np.ndarray:
        return np.concatenate(self._totals)

    def summary(self, without_luck: bool) -> dict[str, Any]:
        counts = {total: int(n) for total, n in enumerate(np.bincount(self.totals)) if n}
        ranks: Counter[Rank] = Counter()
        for total, count in counts.items():
            ranks[Rank.of(total)] += count
        summary = {"games": self.games, **estimate(self.totals)}
        if without_luck:
            summary["without_luck"] = estimate(self.totals - np.concatenate(self._luck))
        return {**summary, "ranks": {r: ranks[r] / self.games for r in Rank}, "totals": counts}


def estimate(values: np.ndarray) -> dict[str, Any]:
    mean, error = mean_and_error(values)
    return {"mean": mean, "standard_error": error}


def show_summary(summary: dict[str, Any]) -> None:
    console = Console(highlight=False, markup=False)
    console.print(
        f"{summary['bot']}: {summary['games']} games, seed {summary['seed']}, "
        f"{summary['games_per_second']:g} games a second"
    )
    console.print(f"mean {_with_error(summary)}", style="bold")
    if "without_luck" in summary:
        console.print(f"with the luck taken out {_with_error(summary['without_luck'])}")
    console.print()
    bands: Counter[int] = Counter()
    for total, count in summary["totals"].items():
        bands[total // BAND] += count
    block = "█" if console.encoding.startswith("utf") else "#"
    for band in range(min(bands), max(bands) + 1):
        bar = block * round(BAR * bands[band] / max(bands.values()))
        console.print(f"{BAND * band:>4}-{BAND * band + BAND - 1:<4}{bar} {bands[band]}")
    console.print()
    for rank, share in reversed(summary["ranks"].items()):
        console.print(f"{rank:<14} from {rank.lowest_total:>3} {share:>7.1%}")


def _with_error(found: dict[str, Any]) -> str:
    error = found["standard_error"]
    return f"{found['mean']:.2f}" + ("" if error is None else f" ± {error:.2f} (standard error)")
