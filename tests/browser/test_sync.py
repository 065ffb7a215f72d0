"""The history lives on the device, and the server keeps a copy. `tests/model` does much more."""

import json
import re
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from knapp.server.settings import Settings
from tests.support.client import Device, play_rounds
from tests.support.days import daily_record, history_of
from tests.support.released import released_database
from tests.support.servers import ThreadServer
from tests.support.syncing import clear_storage, listed, on_server, played, sync

pytestmark = pytest.mark.thorough

RICHER = Path(__file__).parents[1] / "released" / "1-richer"


def test_a_cleared_browser_gets_everything_back_and_a_quiet_sync_is_one_request(phone, ana):
    player = phone().join(ana, "", name="Ana")
    ids = sorted([played(player), played(player, "Daily game")])
    player.ask_school("finishLesson", "own")
    player.open().press("Play solo")
    player.move(1)
    player.at_round(2)
    sync(player)
    before = player.ask("exportHistory")["file"]
    clear_storage(player)
    player.open().sees("🔥 1")
    player.open("history").sees("Kept here and on the server. Last copied: today")
    sync(player)
    after = player.ask("exportHistory")["file"]
    for file in (before, after):
        file["games"].sort(key=lambda game: game["id"])
    assert (after, on_server(ana)) == (before, ids)

    sync(player.open("layout"))
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    sync(player)
    assert asked == [f"{player.url}api/sync"]


def test_a_deletion_elsewhere_is_only_offered_and_an_import_undoes_it(phone, ana):
    player = phone().join(ana, "")
    gone = played(player)
    sync(player)
    file = player.ask("exportHistory")["file"]
    ana.ok("DELETE", "me/history")
    since = played(player)
    player.open("history").sees("was deleted on another device")
    listed(player, 2)
    sync(player)
    assert on_server(ana) == [since]
    player.press("Delete it here too")
    player("dialog .primary").click()
    listed(player, 1)
    expect(player(".question .card")).to_have_count(0)
    player.ask("importHistory", file)
    sync(player)
    assert on_server(ana) == sorted([gone, since])


def test_an_expired_game_stays_here_is_not_sent_again_and_leaves_its_streak(server, phone, ana):
    player = phone().join(ana, "")
    played(player, "Daily game")
    sync(player)
    server.skip(2 * 24 * 3600)
    server.sweep(keep_days=1)
    sync(player)
    assert on_server(ana) == []
    listed(player, 1)
    clear_storage(player)
    player.open().sees("🔥 1")


def test_another_database_is_asked_about_and_the_first_one_still_knows_the_player(
    server, phone, engine, tmp_path
):
    player = phone()
    game = played(player)
    sync(player)
    first = player.device()
    first.ok("POST", "clubs", {"name": "Casa"})
    server.stop()
    stranger = ThreadServer(f"sqlite:///{tmp_path}/other.sqlite3", engine, port=server.port)
    try:
        player.open().press("A new server")
        player.press("Keep them only here")
        player.sees("Kept only in this browser")
        guest = player.device()
        at_table = play_rounds(guest.solo(), [guest])["game_id"]
        sync(player)
        assert on_server(guest) == [at_table]
        listed(player, 2)
        player(".kept").click()
        player.press("Copy my games to it")
        player.until(lambda: on_server(guest) == sorted([game, at_table]))
    finally:
        stranger.stop()
    again = ThreadServer(server.database, engine, port=server.port)
    try:
        player.open().sees("Casa")
        assert player.device().key == first.key
    finally:
        again.stop()


def test_a_long_first_sync_shows_its_progress_and_is_not_taken_for_the_whole(phone, ana):
    games = [daily_record(date(2020, 1, 1) + timedelta(days)) for days in range(150)]
    ana.ok("POST", "me/history/import", history_of(games))
    player, held = phone(), []
    player.page.route("**/sync/fetch", lambda route: held.append(route))
    player.join(ana, "history").sees("Copying your games: 0 of 150")
    expect(player("#screen")).not_to_contain_text("will appear here", use_inner_text=True)
    player.press("Export history")
    player.sees("still arriving")
    player.until(lambda: held)
    held.pop().continue_()
    player.sees("Copying your games: 100 of 150")
    player.until(lambda: held)
    held.pop().abort()
    player.page.route("**/api/**", lambda route: route.abort())
    player.sees("50 more games are still on the server")
    player.page.reload()
    assert len(json.loads(player.export_file().read_bytes())["games"]) == 100
    expect(player("dialog")).to_contain_text("50 more games")
    player.reopen()
    listed(player, 150)


def test_a_full_server_says_so_and_the_games_stay(database, engine, phone, tmp_path):
    full = ThreadServer(f"sqlite:///{tmp_path}/full.sqlite3", engine, Settings(storage_bytes=0))
    try:
        player = phone(full.url)
        played(player)
        player.open().press("no room")
        player.sees(re.compile("Kept (only )?in this browser"))
        listed(player, 1)
    finally:
        full.stop()


def test_a_shared_game_comes_in_loses_a_withdrawn_name_and_has_its_rematch(phone, ana, ben, game):
    play_rounds(game, [ana, ben])
    player = phone().join(ana, "history")
    player.sees("Ana and Ben")
    player(".games a").first.click()
    player.press("Rematch")
    player.until(lambda: ben.view(game)["rematch"] == player.code)
    ben.ok("DELETE", "me/history")
    player.open("history").sees("Ana and Blue")


def test_a_game_with_real_dice_is_listed_at_once_and_kept_as_it_was_corrected(server, phone, ana):
    code = ana.solo(real_dice=True)
    ones = dict.fromkeys(["red", "blue", "black", "yellow", "green"], 1)

    def play(number, dice):
        ana.ok("PUT", f"tables/{code}/rounds/{number}/dice", dice)
        ana.move(code, "red")

    for number in range(1, 26):
        play(number, ones)
    player = phone().join(ana, "")
    listed(player, 1)
    assert len(player.ask("exportHistory")["file"]["games"]) == 1
    play(25, ones | {"red": 6})
    server.skip(601)
    sync(player)
    (kept,) = player.ask("exportHistory")["file"]["games"]
    assert kept["rounds"][-1]["dice"]["red"] == 6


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


def test_the_evenings_score_comes_along_when_a_rematch_invites_another_phone(server, phone, ben):
    server.share("table.test")
    ana = phone().open()
    ana.press("On one device")
    ana.sit("red", "Ana")
    ana.sit("black", "Eva")
    ana.press("Start with 2 players")
    ana.at_round(1)
    first = ana.play_on()
    wins = {seat["name"]: seat["wins"] for seat in first["seats"]}
    winner = max(first["seats"], key=lambda seat: seat["wins"])
    ana.open(f"t/{ana.ask('rematch', first['code'])}")
    ana.press(f"Free the {winner['colour']} seat")
    ana.press("Invite players on other devices")
    expect(ana(".qr")).to_be_visible()
    ben.sit(ana.code, "blue", "Ben")
    ana.press("Add a player on this device: Green")
    ana.page.get_by_label("Name for green").fill(winner["name"])
    expect(ana(".evening li")).to_contain_text([f"{winner['name']}1"])
    view = ben.ok("GET", f"tables/{ana.code}")
    assert view["games_played"] == 1
    assert {seat["name"]: seat["wins"] for seat in view["seats"]} == wins | {"Ben": 0}


def test_a_table_that_is_left_before_its_script_has_come_opens_no_socket(phone, ana, game):
    player, held, sockets = phone(), [], []
    player.page.route("**/later.js", lambda route: held.append(route))
    player.page.on("websocket", lambda socket: sockets.append(socket.url))
    player.join(ana, f"t/{game}").until(lambda: held)
    player.open().sees("Play solo")
    held.pop().continue_()
    sync(player)
    player.open(f"t/{ana.solo()}").at_round(1)
    assert [game in url for url in sockets] == [False]


def test_a_solo_game_and_its_link_need_no_answer_from_the_server(phone):
    ana, held = phone(), []
    ana.page.route("**/api/**", lambda route: held.append(route))
    played(ana)
    ana.press("Challenge a friend")
    ana.press("No name")
    ana.sees("#/rolls/")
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
        expect(player(".results .standings .name")).to_have_count(2)
        player.open().press("Daily game")
        assert player.code == index["tables"]["daily_under_way"]
        player.play_on()
        player.open().sees("🔥 1")
        listed(player, 2)
