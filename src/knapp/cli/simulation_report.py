from collections import Counter
from typing import Any, TextIO

from rich.console import Console

from knapp.terminal.console import plain_console

BAND = 5
BAR = 50


def show_summary(summary: dict[str, Any], file: TextIO) -> None:
    console = plain_console(file)
    console.print(f"{summary['games']} games, seed {summary['seed']}\n")
    _show_histogram(console, summary["totals"])
    console.print()
    for rank, share in reversed(summary["ranks"].items()):
        console.print(f"{rank:<14} from {rank.lowest_total:>3} {share:>7.1%}")
    for result in filter(None, (summary, summary.get("against"))):
        _show_mean(
            console, f"{result['bot']}, {result['games_per_second']:g} games a second", result
        )
    if "against" in summary:
        _show_mean(
            console, f"{summary['bot']} minus {summary['against']['bot']}", summary["difference"]
        )


def _show_histogram(console: Console, totals: dict[int, int]) -> None:
    bands: Counter[int] = Counter()
    for total, count in totals.items():
        bands[total // BAND] += count
    block = "█" if console.encoding.startswith("utf") else "#"
    for band in range(min(bands), max(bands) + 1):
        bar = block * round(BAR * bands[band] / max(bands.values()))
        console.print(f"{BAND * band:>4}-{BAND * band + BAND - 1:<4}{bar} {bands[band]}")


def _show_mean(console: Console, title: str, result: dict[str, Any]) -> None:
    console.print(f"\n{title}", style="bold")
    for label, found in (("mean", result), ("without luck", result.get("without_luck"))):
        if found and found["confidence_interval"]:
            spread = "standard error {:.2f}, 95% interval {:.2f} to {:.2f}"
            details = spread.format(found["standard_error"], *found["confidence_interval"])
            console.print(f"{label} {found['mean']:.2f} ({details})")
        elif found:
            console.print(f"{label} {found['mean']:.2f}")
