"""The history lives on the device, and the server keeps a copy."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from knapp.store.store import Store
from tests.support.client import Device, play_rounds
from tests.support.released import released_database
from tests.support.site import MODULE

pytestmark = pytest.mark.thorough

RICHER = Path(__file__).parents[1] / "released" / "1-richer"
SYNC = f"async () => (await ({MODULE})('backend/sync.js')).sync()"


def played(player, way="Play solo"):
    player.open().press(way)
    return player.play_on()["game_id"]


def on_server(device):
    return sorted(game["id"] for game in device.ok("GET", "me/history/export")["games"])


def listed(player, count):
    expect(player.open("history")(".split dd").first).to_have_text(str(count))


def test_a_cleared_browser_gets_its_history_and_streak_back(server, phone, ana):
    player = phone().join(ana, "")
    ids = sorted([played(player), played(player, "Daily game")])
    player.until(lambda: on_server(ana) == ids)
    before = player.ask("exportHistory")["file"]["games"]
    player.page.goto(f"{server.url}icon.svg")
    player.context.new_cdp_session(player.page).send(
        "Storage.clearDataForOrigin",
        {"origin": server.url.rstrip("/"), "storageTypes": "local_storage,indexeddb"},
    )
    player.open().sees("🔥 1")
    listed(player, 2)
    after = player.ask("exportHistory")["file"]["games"]
    assert sorted(after, key=lambda game: game["id"]) == sorted(before, key=lambda game: game["id"])
    assert on_server(ana) == ids


def test_a_deletion_made_offline_reaches_the_server_and_nothing_comes_back(phone, ana):
    play_rounds(ana.solo(), [ana])
    player = phone().join(ana, "")
    listed(player, 1)
    player.page.route("**/api/**", lambda route: route.abort())
    player.ask("deleteHistory")
    since = played(player)
    player.page.reload()
    player.page.unroute("**/api/**")
    player.open().until(lambda: on_server(ana) == [since])
    listed(player, 1)


def test_a_deletion_on_the_server_is_followed_but_expiry_is_not(server, phone, ana):
    player = phone().join(ana, "")
    played(player)
    player.page.evaluate(SYNC)
    ana.ok("DELETE", f"me/tables/{ana.ok('GET', 'me/history')['games'][0]['code']}")
    play_rounds(ana.solo(), [ana])
    listed(player, 2)
    player.page.evaluate(SYNC)
    assert len(on_server(ana)) == 1
    assert len(player.ask("exportHistory")["file"]["games"]) == 2
    ana.ok("DELETE", "me/history")
    player.open()
    listed(player, 0)


def test_a_shared_game_comes_in_loses_a_withdrawn_name_and_has_its_rematch(phone, ana, ben, game):
    play_rounds(game, [ana, ben])
    player = phone().join(ana, "history")
    player.sees("Ana and Ben")
    player(".games a").first.click()
    player.press("Rematch")
    player.until(lambda: ben.view(game)["rematch"] == player.code)
    ben.ok("DELETE", "me/history")
    player.open("history").sees("Ana and Blue")


def test_a_move_to_another_device_brings_games_under_way_and_the_old_one_is_told(server, phone):
    server.share("table.test")
    old, new = phone(), phone()
    played(old, "Daily game")
    old.open().press("Play against bots")
    old.move(1)
    old.at_round(2)
    shown = old(".dice").get_attribute("data-roll")
    old.page.evaluate("""localStorage["knapp.name"] = '"Ana"'""")
    old.press("Menu")
    old.pause()
    old.page.get_by_role("switch", name="Tutor").click()
    old.pause()
    old.until(lambda: old.page.evaluate("localStorage['knapp.tutored']"))
    old.press("Menu")
    old.pause()
    old("dialog summary").click()
    old.pause()
    old.press("Continue on another device")
    new.page.goto(old("dialog .link-text").inner_text())
    new.press("Move them here")
    old.sees("moved to your other device")
    expect(new(".dice")).to_have_attribute("data-roll", shown)
    assert not new.page.evaluate("isSecureContext")
    assert new.page.evaluate("localStorage['knapp.name']") == '"Ana"'
    new.press("Menu")
    new.pause()
    tutor = new.page.get_by_role("switch", name="Tutor")
    expect(tutor).to_be_checked()
    tutor.click()
    new.page.keyboard.press("Escape")
    new.move(2)
    new.at_round(3)
    new.page.goto(f"{new.page.url.partition('#')[0]}#/")
    new.sees("🔥 1")

    old.open().sees("Today’s try is used up")
    expect(old(".games li")).to_have_count(0)
    listed(old, 0)


def test_a_move_takes_games_that_have_expired_or_that_left_before_the_old_device_looked(
    server, phone, ana, ben
):
    old = phone().join(ana, "")
    ids = sorted(played(old) for _ in range(2))
    old.until(lambda: on_server(ana) == ids)
    expired, _ = ana.ok("GET", "me/history")["games"]
    ana.ok("DELETE", f"me/tables/{expired['code']}")
    old.open("history")("summary").click()
    old.press("Continue on another device")
    offer = {"token": old("dialog .link-text").inner_text().rpartition("/")[2]}
    assert on_server(ana) == ids

    store, held = server.store, threading.Event()
    store.write_each = lambda *given: (Store.write_each(store, *given), held.wait(60))[0]
    with ThreadPoolExecutor(1) as pool:
        moving = pool.submit(ben.ok, "POST", "transfers/redeem", offer)
        old.until(lambda: ben.ok("GET", "me/history")["count"] == 2)
        for _ in range(2):
            with old.page.expect_response("**/history/index*"):
                pass
        held.set()
        moving.result()
    old.sees("moved to your other device")
    listed(old, 0)


def test_a_lobby_becomes_the_servers_when_it_invites_another_phone(server, phone, ben):
    server.share("table.test")
    ana = phone().open()
    ana.press("On one device")
    ana.sit("red", "Ana")
    ana.sit("black", "Eva")
    ana.press("Let a bot play green")
    ana.page.get_by_role("radio", name="Eva").check()
    ana.press("Invite players on other devices")
    expect(ana(".qr")).to_be_visible()
    view = ben.sit(ana.code, "blue", "Ben")
    assert [seat["name"] for seat in view["seats"]] == ["Ana", "Eva", "Medium", "Ben"]
    assert view["first"] == "black"
    expect(ana.open()(".games li")).to_have_count(1)


def test_a_solo_game_and_its_link_need_no_answer_from_the_server(phone):
    ana, held = phone(), []
    ana.page.route("**/api/**", lambda route: held.append(route))
    played(ana)
    ana.press("Challenge a friend")
    ana.press("No name")
    ana.sees("#/challenge/")
    listed(ana, 1)
    assert held


class TestAfterTheFirstRelease:
    @pytest.fixture
    def database(self, request, tmp_path):
        return released_database(RICHER, request, tmp_path)

    def test_its_history_is_whole_and_its_games_and_links_go_on(self, server, phone):
        index = json.loads((RICHER / "index.json").read_text("utf-8"))
        server.skipped = index["now"] - datetime.now(UTC).timestamp()
        for name in ("ana", "eva", "doubled", "ben"):
            device, player = Device(server.url, index["keys"][name]), phone(timezone_id="UTC")
            player.page.clock.set_fixed_time(index["now"])
            games = device.ok("GET", "me/history/export")["games"]
            listed(player.join(device, ""), len(games))
            assert player.ask("exportHistory")["file"]["games"] == games
        player.open(f"challenge/{index['challenge']}")
        expect(player(".race .name")).to_have_text(["You", "Ana", "Champion"])
        player.open().press("Daily game")
        assert player.code == index["tables"]["daily_under_way"]
        player.play_on()
        player.open().sees("🔥 1")
        listed(player, 2)
