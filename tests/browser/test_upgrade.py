"""A browser that an earlier release left with its service worker and its files."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from starlette.responses import Response

from tests.support.other_browsers import serve

pytestmark = pytest.mark.thorough

RELEASED = Path(__file__).parents[1] / "released"
WORKERS = Path(__file__).with_name("released")
OLD_FILES = {
    "": ("text/html", '<script type="module" src="js/main.js"></script>'),
    "js/main.js": ("text/javascript", 'import "./screens/pad.js";'),
    "js/screens/pad.js": ("text/javascript", 'document.body.append("The old pad");'),
    **{f"locales/{code}.json": ("application/json", "{}") for code in ("de", "en", "es")},
}
INSTALL = """async ([files, stored]) => {
  Object.assign(localStorage, JSON.parse(stored));
  await navigator.serviceWorker.register("service-worker.js");
  (await navigator.serviceWorker.ready).active.postMessage(files);
}"""
KEPT = "(path) => caches.match(path).then(Boolean)"


@pytest.fixture(params=["service-worker.js", "whole-page-worker.js"])
def player(phone, server, request):
    """Has used the old pad, and the server has been upgraded since."""
    worker = ("text/javascript", (WORKERS / request.param).read_text("utf-8"))
    files = {**OLD_FILES, "service-worker.js": worker}
    for path, (kind, text) in files.items():
        serve(server, f"/{path}", lambda _, kind=kind, text=text: Response(text, media_type=kind))
    player = phone(service_workers="allow").open("pad")
    stored = (RELEASED / "1" / "browser.json").read_text("utf-8")
    player.page.evaluate(INSTALL, [[server.url + path for path in OLD_FILES], stored])
    player.until(lambda: player.page.evaluate(KEPT, "js/screens/pad.js"))
    player.page.goto("about:blank")
    del server.app.router.routes[: len(files)]
    return player


def test_one_visit_to_any_screen_brings_the_new_pad_for_offline_use(server, player):
    player.open().sees("Jugar en solitario")
    player.until(lambda: not player.page.evaluate(KEPT, "js/screens/pad.js"))
    player.page.goto("about:blank")
    server.stop()
    player.open("pad").sees("Jugador 2")
    expect(player(".tab").first).to_have_text("Zoë11")
    expect(player(".keypad")).to_have_css("display", "grid")


def test_the_new_page_asks_for_no_script_that_the_old_worker_could_answer(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url.removeprefix(player.url)))
    player.open("pad").sees("Zoë")
    assert any(path.endswith("js/features/pad/screen.js") for path in asked)
    assert set(asked) & set(OLD_FILES) <= {""}


def test_an_update_that_breaks_off_leaves_the_old_pad_whole(server, player):
    serve(server, "/{release}/js/features/pad/pad.css", lambda _: Response(status_code=503))
    player.page.goto(f"{server.url}icon.svg")
    state = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((done) => { installing.onstatechange = () => done(installing.state) });
    }"""
    assert player.page.evaluate(state) == "redundant"
    server.stop()
    expect(player.open("pad")("body")).to_have_text("The old pad")
