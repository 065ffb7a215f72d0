import json
import os
import secrets
import time
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from knapp.cli.options import BotOption, JsonOption, LayoutOption, layout_of
from knapp.cli.progress import progress_bar
from knapp.rules.levels import Level


def simulate(
    bot: BotOption = "champion",
    games: Annotated[int, Option(min=1, max=10**8)] = 1000,
    seed: Annotated[int | None, Option(min=0, show_default="a new one")] = None,
    layout: LayoutOption = "house",
    jobs: Annotated[int | None, Option(min=1, max=256, show_default="every core")] = None,
    without_luck: Annotated[
        bool, Option("--without-luck", help="Also estimate the mean with the luck taken out.")
    ] = False,
    weights: Annotated[Path | None, Option(help="A file from knapp train.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play solo games with a bot, and report its totals."""
    from knapp.cli.engine import find_bot, warm_up
    from knapp.cli.tally import Tally, show_summary
    from knapp.engine import simulation
    from knapp.engine.weights import SHIPPED, load_weights

    find_bot(bot)
    board = layout_of(layout)
    network = load_weights(weights or SHIPPED)
    seed = secrets.randbelow(10**9) if seed is None else seed
    jobs = jobs or os.cpu_count() or 1
    warm_up()

    tally = Tally()
    began = time.perf_counter()
    with progress_bar(games) as show:
        for batch in simulation.simulate(
            network, Level(bot), games, seed, board, jobs, without_luck
        ):
            tally.add(batch)
            show(tally.games, f"mean {tally.mean:.2f}")
    speed = games / (time.perf_counter() - began)
    summary: dict[str, Any] = {"bot": bot, "seed": seed, **tally.summary(without_luck)}
    summary["games_per_second"] = round(speed, 1)
    if as_json:
        print(json.dumps(summary))
    else:
        show_summary(summary)
