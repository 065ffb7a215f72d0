"""What a family notices: start-up, a move reaching the others, a review, and memory."""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import Browser, sync_playwright

from benchmarks.load.server import databases, serving
from benchmarks.report import megabytes, percentile, print_table
from knapp import Colour
from tests.support.chromium import launch_chromium
from tests.support.client import Device, http_client, play_rounds, view_where
from tests.support.phone import Phone
from tests.support.servers import ProcessServer

GAMES = 4

# Both pages read one clock. A change counts as shown at the start of the frame that paints it.
NOTE_TAPS = """window.times = [];
addEventListener("click", (event) => {
  if (event.target.closest(".write")) times.push(performance.timeOrigin + performance.now());
}, true)"""
NOTE_MOVES = """window.times = [];
const card = document.querySelector(".player[data-colour=red]");
new MutationObserver((changes) => {
  if (changes[0].oldValue === "thinking" && card.dataset.state === "moved")
    requestAnimationFrame(() => times.push(performance.timeOrigin + performance.now()));
}).observe(card, { attributeFilter: ["data-state"], attributeOldValue: true })"""


def seconds_to_start() -> float:
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        server = ProcessServer(f"sqlite:///{folder}/new.sqlite3")
        http_client(server.url).get("").raise_for_status()
        seconds = time.perf_counter() - began
        server.kill()
    return seconds


def move_milliseconds(browser: Browser, url: str) -> list[float]:
    """One game of five: red taps, and blue's screen is watched."""
    devices = {colour: Device(url) for colour in Colour}
    code = devices[Colour.RED].open_table()
    for colour, device in devices.items():
        device.sit(code, colour)
    devices[Colour.RED].start(code)
    mover, watcher = (
        Phone(browser, url, motion="no-preference").join(devices[colour], f"t/{code}")
        for colour in (Colour.RED, Colour.BLUE)
    )
    for phone, script in ((mover, NOTE_TAPS), (watcher, NOTE_MOVES)):
        phone.at_round(1)
        phone.page.evaluate(f"() => {{ {script} }}")
    for number in range(1, 26):
        mover.move(number)
        watcher(".player[data-colour=red][data-state=moved]").wait_for()
        watcher.page.wait_for_timeout(50)
        for colour in list(Colour)[1:]:
            devices[colour].move(code, colour)
        watcher.page.wait_for_timeout(500)
    taps, shown = (phone.page.evaluate("times") for phone in (mover, watcher))
    for phone in (mover, watcher):
        phone.context.close()
    return [end - begin for begin, end in zip(taps, shown, strict=True)]


def review_seconds(url: str) -> tuple[float, float]:
    """A five-player review, and the slowest round against the champion elsewhere meanwhile."""
    host = Device(url)
    reviewed, other = host.open_table(), host.open_table()
    for colour in Colour:
        host.sit(reviewed, colour)
    host.sit(other, "red")
    host.ok("PUT", f"tables/{other}/seats/blue", {"bot": "champion"})
    for code in (reviewed, other):
        host.start(code)
    play_rounds(reviewed, [host])
    rounds = []
    with ThreadPoolExecutor(1) as pool, host.live(other) as socket:
        began = time.perf_counter()
        review = pool.submit(
            lambda: host.ok("GET", f"tables/{reviewed}/review") and time.perf_counter()
        )
        while not review.done() and len(rounds) < 19:
            moved = time.perf_counter()
            host.move(other, "red")
            view_where(socket, lambda view: view["round"] > len(rounds) + 1)
            rounds.append(time.perf_counter() - moved)
    return review.result() - began, max(rounds)


def main() -> None:
    start = statistics.median(seconds_to_start() for _ in range(5))
    with databases("SQLite") as new, serving(new()) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        moves = [ms for _ in range(GAMES) for ms in move_milliseconds(browser, server.url)]
        review, meanwhile = review_seconds(server.url)
        memory = megabytes(server.process.pid)
    print_table(
        ["measure", "result", "target"],
        [
            ("command to first page, median of 5", f"{start:.2f} s", "2 s"),
            (
                f"tap to another screen, p95 of {len(moves)}",
                f"{percentile(moves, 0.95):.0f} ms",
                "50 ms",
            ),
            ("a five-player review", f"{review:.2f} s", "3 s"),
            ("meanwhile, the slowest round against a bot", f"{1000 * meanwhile:.0f} ms", ""),
            ("server's memory", f"{memory[0]:.0f} MB", "150 MB"),
            ("with the engine", f"{sum(memory):.0f} MB", "400 MB"),
        ],
    )


if __name__ == "__main__":
    main()
