"""One player on several devices, and the ways back to a player."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.support.client import Device
from tests.support.days import daily_record, history_of
from tests.support.programs import knapp
from tests.support.syncing import clear_storage, listed, on_server, played, sync

thorough = pytest.mark.thorough
STORED = """async () => JSON.stringify([
  { ...localStorage }, (await indexedDB.databases()).map(({ name }) => name).sort()])"""


def somebody(phone, name, way="Play solo", **options):
    player = phone(**options).open()
    player.page.evaluate("(name) => { localStorage['knapp.name'] = JSON.stringify(name) }", name)
    player.game = played(player, way)
    return player


def offered_link(player):
    player.open().press("Settings")
    player.press("Continue on another device")
    return player("dialog .link-text").inner_text().partition("#/")[2]


def linked(giver, taker):
    taker.open(offered_link(giver)).press("Continue here")
    taker.sees("Play solo")
    giver.sees("Linked")
    giver.page.keyboard.press("Escape")
    return taker


def sign_off(player, label):
    player.open().press("Settings")
    player.press(re.compile(f"(Sign off|Revoke): .*{label}"))
    player("dialog .primary").last.click()


def personal_link(player):
    player.press("Make my link")
    with player.page.expect_download() as saving:
        player.press("Save as a file")
    link = saving.value.path().read_text("utf-8").split()[0]
    assert link[-32:] not in player.page.content()
    return link


def test_one_code_links_a_tablet_and_a_game_goes_to_and_fro(server, phone):
    server.share("table.test")
    ana, tablet = somebody(phone, "Ana", "Daily game"), phone()
    ana.open().press("Play against bots")
    ana.move(1)
    ana.at_round(2)
    code, shown = ana.code, ana(".dice").get_attribute("data-roll")
    ana.press("Menu")
    ana("dialog summary").click()
    ana.press("Continue on another device")
    expect(ana("dialog .qr")).to_be_visible()
    tablet.page.goto(ana("dialog .link-text").inner_text() + ".")
    tablet.sees("Continue here as Ana?")
    assert tablet.serious_faults() == []
    tablet.press("Continue here")
    expect(tablet(".dice")).to_have_attribute("data-roll", shown)
    assert not tablet.page.evaluate("isSecureContext")
    tablet.move(2)
    tablet.at_round(3)
    tablet.url = tablet.page.url.partition("#")[0]
    tablet.open().sees("🔥 1")
    sync(tablet)

    ana.open().sees("Round 3 of 25")
    listed(ana, 1)
    ana.open(f"t/{code}").play_on()
    sync(ana)
    listed(tablet, 2)
    assert tablet.ask("overview")["under_way"] == []


@thorough
def test_a_borrowed_browser_asks_first_keeps_nothing_and_is_its_owners_again(phone):
    ana, ben = somebody(phone, "Ana"), somebody(phone, "Ben")
    sync(ben.open())
    before, other_tab = ben.page.evaluate(STORED), ben.new_tab()
    other_tab.goto(f"{ben.url}#/history")
    ben.open(offered_link(ana))
    expect(ben(".linking h2")).to_have_text(["Ana", "Ben"])
    ben.press("Continue here")
    ben.sees("You are a guest here")
    expect(other_tab.locator(f".games a[href$='{ana.game}']").first).to_be_visible()
    away = played(ben)
    sign_off(ben, "This device")
    expect(other_tab.locator(f".games a[href$='{ben.game}']").first).to_be_visible()
    expect(ben("dialog")).to_have_count(0)
    ben.sees("Play solo")
    expect(ben(".notes .problem")).to_be_empty()

    assert on_server(ana.device()) == sorted([ana.game, away])
    assert on_server(ben.device()) == [ben.game]
    after = ben.page.evaluate(STORED)
    assert "Ana" not in after
    assert len(re.findall("[0-9a-f]{32}", after)) == len(re.findall("[0-9a-f]{32}", before))
    assert len(ana.device().ok("GET", "me/devices")) == 1


@thorough
def test_the_owner_comes_back_also_if_the_browser_forgot_everything_meanwhile(phone):
    ana, ben = somebody(phone, "Ana"), somebody(phone, "Ben")
    sync(ben)
    clear_storage(linked(ana, ben))
    ben.open("history")(f".games a[href$='{ana.game}']").first.wait_for()
    sign_off(ben, "This device")
    expect(ben("dialog")).to_have_count(0)
    ben.open("history")(f".games a[href$='{ben.game}']").first.wait_for()
    listed(ben, 1)


@thorough
def test_a_device_that_is_signed_off_is_told_sends_nothing_and_can_be_linked_again(phone):
    ana, tablet = somebody(phone, "Ana"), phone(user_agent="iPad Safari")
    listed(linked(ana, tablet), 1)
    sign_off(ana, "iPad · Safari")
    expect(ana(".devices li")).to_have_count(1)
    ana.page.keyboard.press("Escape")
    since = played(tablet)
    tablet.open().press("has been signed off")
    tablet.sees("Remove them from here")
    asked = []
    tablet.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    tablet.page.reload()
    listed(tablet, 2)
    assert (asked, on_server(ana.device())) == ([], [ana.game])
    tablet.open(offered_link(ana))
    tablet.page.get_by_label("Both are me").check()
    tablet.press("Continue here")
    tablet.sees("Play solo")
    sync(tablet)
    assert on_server(ana.device()) == sorted([ana.game, since])


@thorough
def test_joining_two_histories_also_copies_the_games_that_have_yet_to_arrive(phone, ana, ben):
    ben.ok("POST", "me/history/import", history_of([game := daily_record(date(2026, 1, 1))]))
    tablet = phone()
    tablet.page.route("**/sync/fetch", lambda route: route.abort())
    tablet.join(ben, f"move/{ana.ok('POST', 'transfers')['token']}")
    tablet.page.get_by_label("Both are me").check()
    tablet.page.unroute("**/sync/fetch")
    tablet.press("Continue here")
    tablet.sees("Play solo")
    sync(tablet)
    assert on_server(ana) == [game["id"]]


@thorough
def test_a_device_that_was_signed_off_before_all_had_arrived_can_delete_what_it_has(phone):
    ana, tablet = somebody(phone, "Ana"), phone(user_agent="iPad Safari")
    tablet.page.route("**/sync/fetch", lambda route: route.abort())
    played(linked(ana, tablet))
    tablet.open("history").sees("still on the server")
    sign_off(ana, "iPad · Safari")
    expect(ana(".devices li")).to_have_count(1)
    tablet.open().sees("has been signed off")
    tablet.ask("deleteHistory")
    assert tablet.ask("history", 0)["count"] == 0


@thorough
def test_a_device_that_has_changed_hands_asks_and_deletes_nothing_of_its_former_player(phone):
    ana, tablet = somebody(phone, "Ana"), phone(user_agent="iPad Safari")
    listed(linked(ana, tablet), 1)
    sign_off(ana, "iPad · Safari")
    expect(ana(".devices li")).to_have_count(1)
    ana.page.keyboard.press("Escape")
    tablet.page.reload()
    tablet.open("history").press("as a new player")
    tablet.sees("Play solo")
    tablet.ask("deleteHistory")
    tablet.press("Settings")
    tablet("dialog").get_by_label("Your name").fill("Ben")
    tablet.page.keyboard.press("Enter")
    tablet.page.keyboard.press("Escape")
    played(tablet)
    tablet.open(offered_link(ana))
    expect(tablet(".linking h2")).to_have_text(["Ana", "Ben"])
    tablet.press("Continue here")
    tablet.sees("You are a guest here")
    sync(tablet)
    assert (on_server(ana.device()), ana.device().greet()["name"]) == ([ana.game], "Ana")


@thorough
def test_signing_off_leaves_the_only_sure_way_back_and_a_store_that_has_failed(ana, phone):
    link = f"move/{ana.ok('POST', 'me/links')['token']}"
    borrowed = phone().open(link)
    borrowed.press("Continue here")
    borrowed.sees("Play solo")
    borrowed.context.set_offline(True)
    borrowed.ask("importHistory", history_of([game := daily_record(date(2026, 1, 1))]))
    borrowed.ask("goWithoutStore")
    borrowed.context.set_offline(False)
    sign_off(borrowed, "This device")
    borrowed.sees("This browser cannot get at you")
    borrowed.page.reload()
    sign_off(borrowed, "This device")
    borrowed.until(lambda: len(ana.ok("GET", "me/devices")) == 2)
    assert on_server(ana) == [game["id"]]
    phone().open(link).sees("Continue here")


@thorough
def test_a_founder_is_offered_a_link_that_works_at_a_new_address_until_it_is_revoked(server, phone):
    ana = phone().open("club")
    ana.page.get_by_label("Name of the club").fill("Casa")
    ana.page.get_by_label("Your name").fill("Ana")
    ana("form [type=submit]").click()
    ana.sees("Only this browser knows that you run it")
    link = personal_link(ana)
    ana.page.keyboard.press("Escape")
    ana.page.wait_for_url(re.compile(r"#/club/\w+"))

    moved = phone(f"http://moved.test:{server.port}/").open()
    moved(".join input").fill(f" {link}\n")
    moved.press("Join")
    moved.sees("Continue here as Ana?")
    assert len(ana.device().ok("GET", "me/devices")) == 2
    moved.press("Continue here")
    moved(".clubs").get_by_text("Casa").wait_for()
    assert link[-32:] not in moved.page.url
    sign_off(moved, "Personal link")
    expect(moved(".devices li")).to_have_count(2)
    phone().open(link.partition("#/")[2]).sees("has been used or revoked")


@thorough
def test_the_servers_terminal_lets_a_forgotten_player_back_in(server, phone):
    ana = somebody(phone, "Ana")
    sync(ana)
    assert Device(server.url).refused("GET", "players") == (404, "not_found")
    printed = knapp("recover", "ana", "--database", server.database, "--public-url", server.url)
    again = phone()
    again.page.goto(re.search(r"http\S+", printed.stdout)[0])
    again.press("Continue here")
    again.sees("Your best")
    listed(again, 1)
