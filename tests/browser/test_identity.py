"""A game stays the same game: in a file, behind a link, on another device."""

import copy
import json
import re
import time
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from knapp.formats.record import record_to_json
from tests.support.client import Device, play_rounds
from tests.support.days import daily_record, history_of
from tests.support.games import random_game
from tests.support.released import released_database
from tests.support.site import MODULE
from tests.support.syncing import sync

pytestmark = pytest.mark.thorough

RICHER = Path(__file__).parents[1] / "released" / "1-richer"
INDEX = json.loads((RICHER / "index.json").read_text("utf-8"))
# As text, since Playwright cannot carry every odd value.
IMPORT = f"""async (text) =>
  (await ({MODULE})("backend/index.js")).backend.importHistory(JSON.parse(text))"""
ODD = [None, True, -1, 1.5, 1e300, "", "\ud800", "x" * 20_000, [], [None], {"toString": 0}]


@pytest.fixture
def written(tmp_path):
    def write(history):
        (path := tmp_path / "history.json").write_text(json.dumps(history))
        return path

    return write


def at_time(player, moment):
    player.page.clock.set_system_time(datetime.fromisoformat(moment))
    return player


def total_of(view):
    return view["seats"][0]["score"]["total"]


def test_a_large_damaged_history_comes_in_and_names_what_did_not(phone, ana, written):
    play_rounds(ana.solo(), [ana])
    history = ana.ok("GET", "me/history/export")
    games = [history["games"][0] | {"id": f"{n:032x}"} for n in range(130)]
    games[1]["rounds"] = games[119]["rounds"] = []
    games[5] = None
    player = phone().open("history")
    player.import_file(written(history | {"games": games}))
    expect(player("dialog")).to_contain_text("127 games added.")
    expect(player("dialog li b")).to_have_text([f"Game {n} in the file" for n in (2, 6, 120)])
    assert player.serious_faults() == []
    expect(player(".split dd").first).to_have_text("127")
    player.until(lambda: player.games_on_server() == 127)


def test_100_000_damaged_games_give_the_first_few_and_a_count(phone, site, written):
    whole = daily_record(date(2026, 3, 1))
    player = phone(site.url).open("history")
    games = [whole | {"version": {"toString": 0}}, *[0] * 99_999, whole]
    player.import_file(written(history_of(games)))
    expect(player("dialog")).to_contain_text("1 game added.")
    expect(player("dialog .problem")).to_contain_text(re.compile("100,?000 games are damaged"))
    expect(player("dialog li b")).to_have_text([f"Game {n} in the file" for n in range(1, 21)])
    expect(player("dialog li").first).to_contain_text("version")


def spoilt(value):
    """Copies with one odd value each, in every field, and in the first item of every list."""
    if isinstance(value, dict):
        yield value | {"unknown": "x" * 20_000}
    for key in value if isinstance(value, dict) else [0] * isinstance(value, list):
        for odd in [*ODD, *spoilt(value[key])]:
            changed = copy.copy(value)
            changed[key] = odd
            yield changed


def test_an_odd_value_in_any_field_of_a_game_is_named_or_does_no_harm(phone):
    finished = daily_record(date(2026, 3, 1))
    rolls = [closed["dice"] for closed in finished["rounds"]]
    rival = {"id": "a" * 32, "name": "Zoë", "sheet": [[2, 3, 4, 5, 6]] * 5, "helped": True}
    marks = {"mine": True, "bot": None, "helped": False, "stand_in_rounds": [1], "wins_before": 1}
    del finished["id"]
    both = {"origin": None, "utc_offset": 60, "real_dice": False, "match": None}
    finished |= both | {"rival": rival, "players": [finished["players"][0] | marks]}
    begun = record_to_json(random_game(1, ["red", "blue"], 3))
    last = begun["rounds"].pop()
    begun |= both | {
        "players": [player | marks for player in begun["players"]],
        "open": {"dice": last["dice"], "moves": {"red": last["moves"]["red"]}},
        "rolls": rolls,
        "next_roll": rolls[0],
        "correction": {"round": 3, "id": 4},
        "games_before": 2,
        "help_for_all": True,
    }
    player, outcomes = phone().open("pad"), []
    for part, whole in (("games", finished), ("under_way", begun)):
        games = [{"id": f"{n:031x}{len(part)}"} | game for n, game in enumerate(spoilt(whole))]
        for n, game in enumerate(games):  # Hundreds of tries on one day would be slow to rank.
            if game.get("day") == "2026-03-01":
                game["day"] = str(date.fromordinal(730_000 + n))
        games += [whole | {"id": odd} for odd in ODD if odd]
        files = [history_of([]) | {part: games[at : at + 20]} for at in range(0, len(games), 20)]
        found = [player.page.evaluate(IMPORT, json.dumps(file)) for file in files]
        causes = [damaged["message"] for outcome in found for damaged in outcome["damaged"]]
        assert all(10 < len(cause) < 100 for cause in causes)
        outcomes.append(added := sum(outcome["added"] for outcome in found))
        assert added + len(causes) == len(games)
        assert min(added, len(causes)) > 50

    # What came in is sound: it shows, a server takes it, and it comes back from a file.
    exported = json.loads(player.export_file().read_bytes())
    assert [len(exported[part]) for part in ("games", "under_way")] == outcomes
    sync(player)
    assert player.games_on_server() == outcomes[0]
    assert len(player.device().ok("GET", "me/history/export")["under_way"]) == outcomes[1]
    player.open()(".games li").first.wait_for()
    again = phone().open("pad").page.evaluate(IMPORT, json.dumps(exported))
    assert again["added"] == sum(outcomes)


UNSOUND_FACTS = ["tried/x", "counted/2027-13-45", "answer/x", "lesson/x", f"{'x' * 20}/{'b' * 70}"]


def test_an_odd_value_in_the_file_itself_is_named_or_does_no_harm(phone, site, written):
    player = phone(site.url).open("history")
    learned = {"lessons": ["own"], "solved": 1, "answers": {f"{'a' * 32}/1": {"at": 1, "times": 1}}}
    for field, odd_values, said in [
        ("format", ODD, "not a history"),
        ("version", ODD, "its version is damaged"),
        ("games", ODD, "not a history|game is damaged"),
        ("under_way", ODD[1:], "damaged"),
        ("name", ODD, "added"),
        ("learned", [*ODD, *spoilt(learned)], "added"),
        ("facts", [*ODD, ODD, UNSOUND_FACTS], "added"),
    ]:
        for odd in odd_values:
            if odd == [] and field in ("games", "under_way"):
                continue
            player(".toast").evaluate_all("(all) => all.forEach((toast) => toast.remove())")
            player.import_file(written(history_of([]) | {field: odd}))
            expect(player("dialog, .toast"), field).to_contain_text(re.compile(said))
            player.page.keyboard.press("Escape")
    exported = json.loads(player.export_file().read_bytes())
    assert exported["name"] == ""
    assert [fact for fact in exported["facts"] if re.search("x|2027", fact)] == []
    player.open("daily")(".days").first.wait_for()
    player.open("school").sees("1 solved so far")


@pytest.mark.parametrize("rest", ["a/" * 300_000, "a" * 600_000], ids=["parts", "one part"])
def test_an_endless_link_gets_a_true_message(phone, rest):
    player = phone()
    for screen, text in {
        "t": "no table with that code|not in this browser",
        "review": "no table with that code|not in this browser",
        "challenge": "cut off or damaged|no longer exists",
        "rolls": "cut off or damaged",
        "result": "cut off or damaged",
        "move": "used or revoked",
        "club": "No club has this link",
        "match": "no match with that code",
    }.items():
        player.page.goto("about:blank")
        expect(player.open(f"{screen}/{rest}")("#screen"), screen).to_contain_text(re.compile(text))


def test_without_a_server_a_file_carries_all_that_a_player_has(phone, site):
    old, new = (at_time(phone(site.url, timezone_id="UTC"), "2027-03-03T12:00Z") for _ in "12")
    old.open().ask("importHistory", history_of([daily_record(date(2027, 3, 2))]))
    old.ask("leaveTable", old.ask("playDaily", "2027-03-03", ""))
    old.ask_school("finishLesson", "gaps")
    old.press("Play against bots")
    old.play_on(until=4)
    against_bots = old.code
    old.open().press("On one device")
    old.sit("red", "Zoë")
    old.sit("blue", "Ben")
    old.press("Start with 2 players")
    old.move(1)
    old.until(lambda: any(seat["moved"] for seat in old.ask("findTable", old.code)["seats"]))
    shared = old.ask("findTable", old.code)
    old.page.evaluate("localStorage['knapp.name'] = JSON.stringify('Zoë')")

    new.open("history").import_file(old.export_file())
    new.sees("3 games added.")
    new.open().sees("Today’s try is used up")
    new.sees("🔥 1")
    expect(new(".games li")).to_have_count(2)
    assert new.ask("findTable", shared["code"]) | {"version": 0} == shared | {"version": 0}
    new.press("Settings")
    expect(new("dialog").get_by_label("Your name")).to_have_value("Zoë")
    expect(new.open("school")("li[data-done] a")).to_have_attribute("href", "#/school/lesson/gaps")
    new.open(f"t/{against_bots}").move(4)
    new.at_round(5)
    assert (
        new.ask("record", against_bots)["rounds"][:3] == old.ask("record", against_bots)["rounds"]
    )


@pytest.mark.parametrize("way", ["Daily game", "Play solo"])
def test_a_game_finished_on_two_devices_is_two_games_and_the_first_counts(phone, site, way):
    first, second = (phone(site.url, timezone_id="UTC") for _ in "12")
    at_time(first, "2027-03-03T12:00Z").open().press(way)
    code = first.play_on(until=4)["code"]
    at_time(second, "2027-03-03T13:00Z").open("history").import_file(first.export_file())
    second.sees("1 game added.")
    totals = [
        total_of(player.open(f"t/{code}").play_on(pick))
        for player, pick in ((first, -1), (second, 0))
    ]
    assert way == "Play solo" or totals[1] > totals[0], "the better game must not be the first"

    files = [player.export_file() for player in (first, second)]
    for player, file in zip((second, first), files, strict=True):
        player.import_file(file)
        expect(player(".games .total")).to_have_text([str(total) for total in totals[::-1]])
        expect(player(".games li").first).to_contain_text("practice")
        expect(player(".games .tag")).to_have_count(1)
        expect(player(".split dd").nth(1)).to_have_text(str(totals[0]))
        if way == "Daily game":
            player.open().sees(f"✓ {totals[0]} points")
            player.sees("🔥 1")


class TestTheFirstReleasesLinks:
    HELPED, DAILY = f"challenge/{INDEX['challenge']}", "challenge/968b0a9b366dc6f8"

    @pytest.fixture
    def database(self, request, tmp_path):
        return released_database(RICHER, request, tmp_path)

    @pytest.fixture
    def visit(self, phone, server):
        server.skipped = INDEX["now"] - time.time()

        def visit(link, name=None):
            player = phone(timezone_id="UTC")
            player.page.clock.set_system_time(datetime.fromtimestamp(INDEX["now"], UTC))
            return player.join(Device(server.url, INDEX["keys"].get(name)), link)

        return visit

    def test_a_challenge_tells_of_help_resumes_and_outlives_its_sender(self, visit, server):
        friend = visit(self.HELPED)
        friend.sees("with help")
        expect(friend("#screen")).not_to_contain_text("daily game")
        friend.press("Play these dice")
        friend.press("No name")
        friend.move(1)
        friend.at_round(2)
        friend.open().sees("Round 2 of 25")
        friend.open(self.HELPED).page.get_by_role("link", name="Play on").click()
        friend.play_on()
        Device(server.url, INDEX["keys"]["ana"]).ok("DELETE", "me/history")
        friend.page.reload()
        expect(
            friend(
                ".sheets h3",
            )
            .filter(has_text="with help")
            .locator(".name")
        ).to_have_text("Ana")

    def test_a_challenge_that_was_begun_on_the_server_is_finished_there(self, visit):
        eva = visit(self.HELPED, "eva")
        assert eva.code == INDEX["tables"]["challenge_under_way"]
        eva.play_on()
        expect(eva(".standings .name")).to_have_count(2)
        expect(eva(".standings")).to_contain_text("Ana")

    def test_a_challenge_on_a_daily_game_that_the_server_drew_opens(self, visit):
        newcomer = visit(self.DAILY)
        newcomer.press("Play these dice")
        newcomer.press("No name")
        newcomer.at_round(1)


def test_leaving_the_daily_game_is_said_before_and_marked_after(phone, ana):
    player = phone(timezone_id="UTC").join(ana, "")
    player.press("Daily game")
    player.at_round(1)
    player.open().sees("Round 1 of 25")
    player.press("Daily game")
    player.at_round(1)
    player.press("Menu")
    player("dialog summary").click()
    player.press("Leave the game")
    player.sees("leaving forfeits it")
    player("dialog .primary").click()
    player.sees("Today’s try is used up")
    player.press("Daily game")
    player("[aria-current=date]").click()
    player.sees("Only your first try of the day counts.")
    player.press("Practise")
    code = player.code
    player.open()
    expect(player(".games")).to_contain_text("practice")
    player.press("Leave the game")
    player.sees("This game will be deleted.")
    player.open(f"t/{code}").play_on()
    expect(player.open("history")(".history .games .tag")).to_have_text("practice")


def test_a_link_whose_answer_is_lost_works_again_after_a_reload(phone, ana):
    code = ana.solo()
    player = phone()
    player.page.route("**/redeem", lambda route: route.fetch().ok and route.abort(), times=1)
    player.open(f"move/{ana.ok('POST', 'transfers')['token']}/{code}").press("Continue here")
    player.sees("The server does not answer")
    player.page.reload()
    player.press("Continue here")
    player.move(1)
    player.at_round(2)
