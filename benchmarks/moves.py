"""The server's CPU time for a move at a table of four with sockets, against an earlier commit."""

import argparse
import asyncio
import subprocess
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.load.client import Http
from benchmarks.load.live import LiveTables
from benchmarks.load.server import cpu_seconds, databases, prepare_client, serving
from benchmarks.report import print_table
from tests.support.servers import ProcessServer

CHECKOUT = Path(__file__).parent.parent
RELEASE = "adfccc3"
TURNS = 25  # One for each round, so that whole games are measured.
PAUSE = 0.005


async def one_at_a_time(live: LiveTables) -> None:
    """No two moves share a commit."""
    for table in 4 * live.tables:
        await table.move()
        await asyncio.sleep(PAUSE)


async def flat_out(live: LiveTables) -> None:
    for _ in range(4):
        await asyncio.gather(*(table.move() for table in live.tables))
    await asyncio.sleep(0.02)  # The last views are still on their way.


PACES = {"one at a time": (one_at_a_time, 12), "flat out": (flat_out, 32)}


async def measure(
    servers: list[ProcessServer], play_round: Callable[[LiveTables], Awaitable[None]], tables: int
) -> list[float]:
    """Milliseconds a move. The servers take turns, so that the machine's moods hit both alike."""
    clients = [Http(server.port) for server in servers]
    lives, used = [LiveTables(http) for http in clients], [0.0] * len(servers)
    for live in lives:
        await live.open(tables)
    for _ in range(TURNS):
        for at, (server, live) in enumerate(zip(servers, lives, strict=True)):
            before = cpu_seconds(server)
            await play_round(live)
            used[at] += cpu_seconds(server) - before
    for http, live in zip(clients, lives, strict=True):
        assert not any(table.moves_left for table in live.tables)
        await live.close()
        http.close()
    return [1000 * seconds / (4 * TURNS * tables) for seconds in used]


def export(commit: str, folder: str) -> dict[str, str]:
    """Returns the environment that runs it."""
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=CHECKOUT)
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    return {"PYTHONPATH": f"{folder}/src", "KNAPP_CACHE_DIR": f"{folder}/cache"}


def compare(kind: str, sources: list[dict[str, str]]) -> list[list[str]]:
    rows = []
    with databases(kind) as new_database, ExitStack() as stack:
        servers = [stack.enter_context(serving(new_database(), env=env)) for env in sources]
        uvloop.run(measure(servers, flat_out, 2))  # Warms both up.
        for name, pace in PACES.items():
            then, now = uvloop.run(measure(servers, *pace))
            rows.append([kind, name, f"{then:.2f} ms", f"{now:.2f} ms", f"{now / then:.2f}"])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=RELEASE, metavar="COMMIT")
    parser.add_argument("--database", choices=["SQLite", "PostgreSQL"], help="only this one")
    options = parser.parse_args()
    prepare_client()
    with tempfile.TemporaryDirectory() as folder:
        sources = [export(options.against, folder), {"PYTHONPATH": str(CHECKOUT / "src")}]
        kinds = [options.database] if options.database else ["SQLite", "PostgreSQL"]
        rows = [row for kind in kinds for row in compare(kind, sources)]
    print_table(["database", "pace", options.against, "this checkout", "ratio"], rows)


if __name__ == "__main__":
    main()
