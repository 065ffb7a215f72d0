"""What one heavy user costs the others: python -m benchmarks.bystander"""

import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from benchmarks.load.server import databases, serving
from benchmarks.report import print_table
from knapp import Colour
from knapp.formats.record import record_to_json
from tests.support.client import Device, best_now
from tests.support.days import history_of
from tests.support.games import random_game

GAMES = 3000
TABLES = 100


def hint_milliseconds(device: Device) -> float:
    code, times = device.solo(), []
    for _ in range(15):
        began = time.perf_counter()
        device.ok("POST", f"tables/{code}/rounds/1/hints/red")
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(0.05)
    return statistics.median(times)


def hints_beside_champions(url: str) -> str:
    heavy, bystander = Device(url), Device(url)
    codes = [heavy.open_table() for _ in range(TABLES)]
    for code in codes:
        for colour in Colour:
            heavy.ok("PUT", f"tables/{code}/seats/{colour}", {"bot": "champion"})
    alone = hint_milliseconds(bystander)
    for code in codes:
        heavy.start(code)
    beside = hint_milliseconds(bystander)
    assert heavy.view(codes[-1])["phase"] == "playing"
    return f"{beside:.1f} ms, against {alone:.1f} ms alone: {beside / alone:.1f}×"


def moves_during(url: str, heavy_work: Callable[[], object]) -> str:
    bystander, times, refused = Device(url), [], 0
    with ThreadPoolExecutor(1) as pool:
        began, view = time.perf_counter(), None
        work = pool.submit(heavy_work)
        while not work.done():
            if view is None or view["phase"] == "finished":
                view = bystander.view(bystander.solo())
            sent = time.perf_counter()
            move = f"tables/{view['code']}/rounds/{view['round']}/moves/red"
            answer = bystander.send("PUT", move, best_now(view["seats"][0]))
            times.append(1000 * (time.perf_counter() - sent))
            refused += not answer.is_success
            view = answer.json() if answer.is_success else view
            time.sleep(0.02)
        work.result()
    took = time.perf_counter() - began
    return f"{refused} of {len(times)} refused, slowest {max(times):.0f} ms; it took {took:.1f} s"


def long_history(url: str) -> list[tuple[str, str]]:
    heavy = Device(url)
    games = [{**record_to_json(random_game(n)), "finished_at": n} for n in range(GAMES)]
    parts = [history_of(games[start : start + 200]) for start in range(0, GAMES, 200)]
    return [
        (f"moves while {GAMES} games are {what}", moves_during(url, work))
        for what, work in (
            ("imported", lambda: [heavy.bring_in(part) for part in parts]),
            ("exported", lambda: heavy.send("GET", "me/history/export").raise_for_status()),
            ("deleted", lambda: heavy.ok("DELETE", "me/history")),
        )
    ]


def main() -> None:
    with databases("SQLite") as new, serving(new()) as server:
        rows = long_history(server.url)
        hints = hints_beside_champions(server.url)
    print_table(["measure", "result"], [*rows, (f"a hint beside {TABLES} tables of bots", hints)])


if __name__ == "__main__":
    main()
