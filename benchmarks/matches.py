"""A paced match with sockets: how soon a roll is on every phone, and what a move costs."""

import argparse
import time

import uvloop

from benchmarks.load.client import Http
from benchmarks.load.match import LiveMatch
from benchmarks.load.server import cpu_seconds, databases, prepare_client, serving
from benchmarks.report import percentile, print_table
from knapp import CELLS
from tests.support.servers import ProcessServer

SMALL, LARGE = 20, 200
DEBRIEFED = (30, 200)
RATE = 400  # The same for both sizes, since moves that arrive together share a commit.
SERVERS = {
    "SQLite": ("SQLite", 1),
    "PostgreSQL": ("PostgreSQL", 1),
    "workers": ("PostgreSQL", 2),
}


async def play(
    server: ProcessServer, players: int, all_watch: bool, rate: int
) -> tuple[list[float], float]:
    """The rolls' delays, and the server's CPU time for a move with its share of the rolls."""
    http = Http(server.port)
    match = await LiveMatch.open(http, players)
    await match.connect(all_watch)
    before = cpu_seconds(server)
    delays = await match.play(rate)
    used = cpu_seconds(server) - before
    await match.close()
    http.close()
    return delays, 1000 * used / (players * len(CELLS))


async def measure(server: ProcessServer, all_watch: bool, rate: int) -> list[str]:
    _, small = await play(server, SMALL, all_watch, rate)
    delays, large = await play(server, LARGE, all_watch, rate)
    return [
        "all" if all_watch else "the host",
        " / ".join(f"{percentile(delays, share):.0f}" for share in (0.5, 0.99, 1)) + " ms",
        f"{large:.2f} / {small:.2f} ms = {large / small:.2f}",
    ]


async def time_debrief(server: ProcessServer, players: int) -> list[object]:
    http = Http(server.port)
    match = await LiveMatch.open(http, players)
    await match.connect(all_watch_the_match=False)
    await match.play(10 * RATE)
    await match.close()
    times = []
    for _ in range(2):
        began = time.perf_counter()
        await http.send("GET", f"matches/{match.code}/debrief", match.host)
        times.append(f"{time.perf_counter() - began:.3f} s")
    http.close()
    return [players, *times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[*SERVERS, "debrief"])
    parser.add_argument("--rate", type=int, default=RATE, help="moves a second")
    options = parser.parse_args()
    prepare_client()
    rows = []
    for name, (kind, workers) in SERVERS.items():
        if options.only in (None, name):
            with databases(kind) as new, serving(new(), "--workers", str(workers)) as server:
                for all_watch in (False, True):
                    measured = uvloop.run(measure(server, all_watch, options.rate))
                    rows.append([kind, workers, *measured])
    if rows:
        roll, move = f"roll to {LARGE}: median / p99 / last", f"CPU a move: {LARGE} / {SMALL}"
        print_table(["database", "workers", "match socket", roll, move], rows)
    if options.only in (None, "debrief"):
        with databases("SQLite") as new, serving(new()) as server:
            times = [uvloop.run(time_debrief(server, players)) for players in DEBRIEFED]
        print_table(["finished entries", "first debrief", "again"], times)


if __name__ == "__main__":
    main()
