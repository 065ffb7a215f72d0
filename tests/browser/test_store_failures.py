"""A browser whose store fails, is blocked or is full."""

import json
from datetime import date, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.client import play_rounds
from tests.support.days import daily_record, history_of

FAILING = (Path(__file__).parents[1] / "support" / "failing-store.js").read_text("utf-8")
FAULTS = ["open fails", "transactions abort", "open never answers", "requests never answer"]
MESSAGE = "cannot get at your games just now"
# An untruth counts even if it shows only for a moment.
UNTRUTHS = """new MutationObserver(() => {
  const untrue = /Games\\s*0|will appear here|not in this browser|try again|does not answer/;
  const [found] = untrue.exec(document.body?.innerText) ?? [];
  if (found && localStorage.fault) localStorage.untruth = `${location.hash}: ${found}`;
}).observe(document, { childList: true, subtree: true, attributes: true })"""
FORBID = """Object.defineProperty(self, '{}', {{
  get() {{ throw new DOMException('', 'SecurityError') }} }});"""
BLOCKED = {
    "all storage": FORBID.format("localStorage") + FORBID.format("indexedDB"),
    "only IndexedDB": FORBID.format("indexedDB"),
    "no IndexedDB": "delete self.indexedDB",
}


def fallible(player):
    player.context.add_init_script(FAILING)
    player.context.add_init_script(UNTRUTHS)
    player.page.clock.install(time=datetime.fromisoformat("2027-03-31T12:00Z"))
    return player


def with_streak(player):
    """It has played on each of the 30 days before today."""
    games = [daily_record(date(2027, 3, day)) for day in range(30, 0, -1)]
    fallible(player).open().ask("importHistory", history_of(games))
    return player


def set_fault(player, fault):
    player.page.evaluate("(fault) => { localStorage.fault = fault; self.struck = false }", fault)


def is_told(player):
    """The page's clock stops after fifteen seconds, so a message that took longer never comes."""
    clock = player.page.clock
    player.until(lambda: player.page.evaluate("self.struck") and player("#screen > *").count())
    clock.pause_at(player.page.evaluate("Date.now() / 1000 + 5"))
    clock.run_for(10_000)
    expect(player("#screen h1")).to_contain_text(MESSAGE)
    clock.resume()
    expect(player("#screen button")).to_have_text(["Reload", "Play without saving"])
    expect(player(".toast, dialog")).to_have_count(0)
    assert player.page.evaluate("localStorage.untruth") is None


def tap_as_it_fails(player, name, fault):
    """In one go, or work in the background would meet the fault first and take the button away."""
    set_fault(player, "")
    button = player.page.get_by_role("button", name=name)
    button.evaluate("(button, fault) => { localStorage.fault = fault; button.click() }", fault)
    is_told(player)


def recover(player):
    set_fault(player, "")
    with player.page.expect_event("load"):
        player.press("Reload")


@pytest.mark.parametrize(
    "fault", [FAULTS[0], *(pytest.param(it, marks=pytest.mark.thorough) for it in FAULTS[1:])]
)
def test_a_failing_store_gives_one_message_and_damages_nothing(phone, site, fault):
    ana, downloads = with_streak(phone(site.url, timezone_id="UTC")), []
    before = json.loads(ana.export_file().read_bytes())
    game = before["games"][0]["id"]

    ana.page.on("download", lambda download: downloads.append(download))
    tap_as_it_fails(ana, "Export history", fault)
    assert downloads == []
    for screen in ("history", f"t/{game}", f"review/{game}", "daily", "school", ""):
        is_told(ana.reopen(screen))
    recover(ana)
    ana.sees("🔥 30")
    tap_as_it_fails(ana, "Daily game", fault)
    assert ana.serious_faults() == []

    recover(ana)
    assert json.loads(ana.export_file().read_bytes()) == before
    ana.open().press("Daily game")
    ana.play_on()
    expect(ana(".share-text")).to_contain_text("31 days in a row")


@pytest.mark.thorough
def test_a_move_that_could_not_be_saved_is_not_shown_as_made(phone, site):
    ana = fallible(phone(site.url)).open()
    ana.press("Play solo")
    ana.move(1)
    ana.at_round(2)
    shown = ana(".dice").get_attribute("data-roll")
    set_fault(ana, "writes abort")
    ana.move(2)
    is_told(ana)
    recover(ana)
    ana.at_round(2)
    expect(ana(".dice")).to_have_attribute("data-roll", shown)


@pytest.mark.thorough
def test_playing_without_saving_leaves_the_store_alone_even_once_it_works(phone, site):
    ana = with_streak(phone(site.url, timezone_id="UTC"))
    before = ana.in_store("(store) => store.getAll()")
    set_fault(ana, "open fails")
    ana.page.reload()
    is_told(ana)
    ana.press("Play without saving")
    expect(ana(".notes .problem")).to_contain_text("cannot save just now")
    set_fault(ana, "")
    ana.press("Daily game")
    ana.move(1)
    ana.play_on()
    expect(ana(".big-total")).to_be_visible()
    assert ana.in_store("(store) => store.getAll()") == before
    ana.open().page.reload()
    ana.sees("🔥 30")


@pytest.mark.thorough
@pytest.mark.parametrize("fault", ["open fails", "requests never answer"])
def test_a_live_table_goes_on_and_its_game_arrives_afterwards(phone, ana, ben, game, fault):
    player = fallible(phone()).join(ana, f"t/{game}")
    player.at_round(1)
    set_fault(player, fault)
    player.page.reload()
    player.until(lambda: player.page.evaluate("self.struck"))
    for number in (1, 2):
        player.move(number)
        ben.move_all(game)
        player.at_round(number + 1)
        player.page.clock.run_for(10_000)
    play_rounds(game, [ana, ben], 22)
    ben.move_all(game)
    player.move(25)
    expect(player(".results")).to_be_visible()
    player.page.clock.run_for(10_000)
    expect(player(".results")).to_be_visible()

    is_told(player.reopen("history"))
    recover(player)
    expect(player(".games li")).to_have_count(1)


@pytest.mark.parametrize("blocked", BLOCKED)
def test_with_storage_blocked_the_game_is_played_and_the_player_is_told(phone, site, blocked):
    ana = phone(site.url)
    ana.page.add_init_script(BLOCKED[blocked])
    ana.open("start").press("Skip")
    ana.sees("cannot save just now")
    ana.move(1)
    ana.play_on()
    expect(ana(".big-total")).to_be_visible()
    expect(ana.open()(".notes .problem")).to_contain_text("cannot save just now")
    expect(ana.open("history")(".games li")).to_have_count(1)


def test_what_full_storage_refused_is_saved_once_there_is_room(phone, site):
    ana = fallible(phone(site.url)).open()
    ana.press("Play solo")
    ana.move(1)
    ana.at_round(2)
    set_fault(ana, "full")
    ana.move(2)
    ana.sees("cannot save just now")
    ana.at_round(3)
    set_fault(ana, "")
    ana.move(3)
    ana.at_round(4)
    ana.page.reload()
    ana.at_round(4)
