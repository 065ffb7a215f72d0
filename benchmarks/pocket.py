"""The app on a phone with no server: its size, its launch, a tap, and a long history."""

import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.report import percentile, print_table
from knapp.formats.record import record_to_json
from tests.support.chromium import launch_chromium, open_profile
from tests.support.days import history_of
from tests.support.games import random_game
from tests.support.phone import TAUGHT, Phone
from tests.support.servers import ProcessServer
from tests.support.site import Site, await_kept

SLOWDOWNS = (1, 4)
RUNS = 5
GAMES = 2

# Something counts as shown once the frame that holds it has been laid out and painted.
WHEN_SHOWN = """self.whenShown = (selector) => new Promise((done) => {
  const look = () => {
    if (!document.querySelector(selector)) return requestAnimationFrame(look);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage(null);
  };
  requestAnimationFrame(look);
});
self.frontPage = whenShown(".home");"""
NOTE_TAPS = """self.times = [];
addEventListener("click", async ({ target, timeStamp }) => {
  const round = Number(document.querySelector(".play").dataset.round);
  if (target.closest(".write"))
    times.push((await whenShown(`.play[data-round="${round + 1}"]`)) - timeStamp);
}, true)"""
OPEN_HISTORY = """async () => {
  const began = performance.now();
  location.hash = "#/history";
  return (await whenShown(".history .games li")) - began;
}"""
# The page's own timer starts all that loads behind the first screen.
HOLD_TIMERS = """const start = setTimeout;
self.setTimeout = (action, delay, ...rest) => delay >= 2000 ? 0 : start(action, delay, ...rest)"""


def first_roll(browser: Browser, url: str) -> list[int]:
    """The bytes of each answer up to the first roll, with headers, and the manifest and icon."""
    phone = Phone(browser, url, new=True)
    phone.page.add_init_script(HOLD_TIMERS)
    sizes: list[int] = []
    network = phone.context.new_cdp_session(phone.page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.send("Network.enable")
    phone.open().press("Start playing")
    phone(".opening .die").first.wait_for()
    phone.page.evaluate(
        """Promise.all(["app.webmanifest", "icon-192.png"].map(async (name) =>
             (await fetch(name)).blob()))"""
    )
    phone.page.wait_for_load_state("networkidle")
    phone.page.wait_for_timeout(500)
    phone.context.close()
    return sizes


class Installed(Phone):
    """With its storage on disk, which a private window's is not."""

    def __init__(self, browser: Browser, url: str, folder: Path) -> None:
        self.url, self.problems = url, []
        self.context = open_profile(
            browser, folder, viewport={"width": 390, "height": 664}, has_touch=True, locale="en-GB"
        )
        self.context.add_init_script(WHEN_SHOWN)
        self.context.add_init_script(TAUGHT)
        self.page = self.new_tab()

    def launch(self, slowdown: int) -> Page:
        """In a new tab, with the service worker stopped."""
        self.page.close()
        self.page = self.new_tab()
        tools = self.context.new_cdp_session(self.page)
        tools.send("ServiceWorker.enable")
        tools.send("ServiceWorker.stopAllWorkers")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        return self.open().page


def launch_milliseconds(phone: Installed, slowdown: int) -> float:
    return statistics.median(phone.launch(slowdown).evaluate("frontPage") for _ in range(RUNS))


def touch(phone: Installed, selector: str) -> None:
    """At a person's pace, and without the checks that Playwright's own click runs in the page."""
    box = phone(selector).first.bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.page.wait_for_timeout(500)


def tap_milliseconds(phone: Installed, slowdown: int) -> float:
    times = []
    for _ in range(GAMES):
        phone.launch(slowdown)
        phone.press("Play solo")
        phone.at_round(1)
        phone.page.evaluate(NOTE_TAPS)
        for number in range(1, 25):
            phone.at_round(number)
            for target in (".keys [data-free]", ".write"):
                touch(phone, target)
        times += phone.page.evaluate("times")
    return percentile(times, 0.95)


def history_milliseconds(phone: Installed, slowdown: int) -> float:
    times = []
    for _ in range(RUNS):
        phone.launch(slowdown).evaluate("frontPage")
        phone.page.wait_for_timeout(500)
        times.append(phone.page.evaluate(OPEN_HISTORY))
    return statistics.median(times)


def import_games(phone: Installed, numbers: range) -> None:
    for start in numbers[::300]:
        games = [past_game(number) for number in range(start, start + 300)]
        phone.launch(1)
        assert phone.ask("importHistory", history_of(games))["added"] == len(games)


def past_game(number: int) -> dict[str, object]:
    player = {"colour": "red", "name": "Ana", "mine": True}
    record = record_to_json(random_game(number))
    return {**record, "players": [player], "finished_at": 1_700_000_000 + 3600 * number}


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), launch_chromium(playwright)
        site, server = Site(folder / "site"), ProcessServer(f"sqlite:///{folder}/new.sqlite3")
        try:
            size = sum(path.stat().st_size for path in site.folder.rglob("*") if path.is_file())
            static, served = (first_roll(browser, it.url) for it in (site, server))
            phone = Installed(browser, site.url, folder / "profile").open()
            await_kept(phone, site.version)
        finally:
            site.stop()
            server.kill()
        rows = [
            (
                "first visit to the first roll, static host",
                f"{sum(static) / 1000:.1f} KB in {len(static)} requests",
                "",
            ),
            (
                "the same, from the server",
                f"{sum(served) / 1000:.1f} KB in {len(served)} requests",
                "",
            ),
            ("the whole site", f"{size / 1e6:.2f} MB", ""),
        ]

        def measure(label: str, milliseconds: Callable[[Installed, int], float]) -> None:
            rows.append((label, *(f"{milliseconds(phone, by):.0f} ms" for by in SLOWDOWNS)))

        measure("installed, launch to the front page", launch_milliseconds)
        measure("tap to the next roll, p95", tap_milliseconds)
        for numbers in (range(300), range(300, 3000)):
            import_games(phone, numbers)
            measure(f"History with {numbers.stop:,} games", history_milliseconds)
        phone.context.close()
    print_table(("measure", "result", "slowed four times"), rows)


if __name__ == "__main__":
    main()
