"""Browsers as the second release left them, with its page still in their caches."""

import json
import time
import zipfile
from pathlib import Path, PurePosixPath

import pytest
from starlette.responses import Response

from knapp.site.release import TYPES
from tests.support.other_browsers import serve
from tests.support.phone import PLAY_ON
from tests.support.released import holds, released_database
from tests.support.site import BUILT, MODULE
from tests.support.syncing import listed, on_server, sync

pytestmark = pytest.mark.thorough

HERE = Path(__file__).parents[1] / "released" / "2-synced"
SAMPLE = json.loads((HERE / "browsers.json").read_text("utf-8"))
RESTORE = """({ local, indexed }) => new Promise((done) => {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("knapp /", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("values");
    for (const [key, value] of Object.entries(indexed)) store.put(value, key);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
OLD_SYNC = f"async () => (await ({BUILT})('backend/sync.js')).sync().catch((error) => error.code)"


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    return released_database(HERE, request, tmp_path)


@pytest.fixture
def as_left(phone, server):
    server.skipped = SAMPLE["now"] - time.time()

    def make(name, **options):
        player = phone(timezone_id="UTC", **options)
        player.page.clock.set_system_time(SAMPLE["now"])
        player.page.goto(f"{server.url}icon.svg")
        player.page.evaluate(RESTORE, SAMPLE["browsers"][name])
        return player

    return make


def assert_whole(player, name, more=()):
    stored = SAMPLE["browsers"][name]
    sync(player)
    file = player.ask("exportHistory")["file"]
    ids = sorted([*(game["id"] for game in stored["history"]["games"]), *more])
    assert sorted(game["id"] for game in file["games"]) == on_server(player.device()) == ids
    assert all(any(holds(new, old) for new in file["games"]) for old in stored["history"]["games"])
    assert file["learned"]["lessons"] == (stored["history"].get("learned") or {}).get("lessons", [])
    assert [game["id"] for game in file["under_way"]] == stored["under_way"]
    assert (
        player.ask("daily", time.strftime("%F", time.gmtime(SAMPLE["now"])))["streak"]
        == stored["streak"]
    )
    assert player.ask("keeping")["leftovers"] is False


def test_each_opens_whole_and_the_server_has_just_its_games(as_left):
    for name in SAMPLE["browsers"]:
        assert_whole(as_left(name).open(), name)


def test_a_link_that_was_on_offer_now_links(as_left, phone):
    giver, taker = as_left("link_offered").open(), phone(timezone_id="UTC")
    sync(giver)
    taker.page.clock.set_system_time(SAMPLE["now"])
    taker.open(f"move/{SAMPLE['browsers']['link_offered']['token']}").press("Continue here")
    taker.sees("Play solo")
    for player in (taker, giver):
        assert_whole(player, "link_offered")


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("name", ["synced", "moved_from", "deletion_owed"])
def test_the_old_page_deletes_nothing_and_plays_on_beside_the_new(server, as_left, name):
    with zipfile.ZipFile(HERE / "page.zip") as page:
        files = {file: page.read(file) for file in page.namelist()}
    for file, data in {**files, "": files["index.html"]}.items():
        kind = TYPES[PurePosixPath(file or "index.html").suffix]
        serve(server, f"/{file}", lambda _, data=data, kind=kind: Response(data, media_type=kind))
    player = as_left(name).open()
    assert player.page.evaluate(OLD_SYNC) == "not_found"
    listed(player, len(SAMPLE["browsers"][name]["history"]["games"]))
    player.open().press("Play solo")
    player.move(1)

    routes, old = server.app.router.routes, len(files) + 1
    routes[:old] = [it for it in routes[:old] if it.path.count("/") > 1]  # As its cache keeps them.
    old_tab, player.page = player.page, player.new_tab()
    sync(player.open())
    new_tab, player.page = player.page, old_tab
    old_play_on = PLAY_ON.replace(MODULE, BUILT)
    since = player.page.evaluate(old_play_on, [player.code, 0, None])["game_id"]
    player.page = new_tab
    player.page.reload()
    assert_whole(player, name, [since])
