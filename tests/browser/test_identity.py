"""A game stays the same game: in a file, behind a link, on another device."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.client import play_rounds

pytestmark = pytest.mark.thorough


def challenge_from(sender, code):
    colour = play_rounds(code, [sender])["seats"][0]["colour"]
    return sender.ok("POST", f"tables/{code}/challenges/{colour}")["token"]


def daily_game(device):
    return device.ok("POST", f"daily/{datetime.now(UTC).date()}", {"name": "Ana"})["code"]


def test_a_large_damaged_history_comes_in_and_names_what_did_not(phone, ana, tmp_path):
    play_rounds(ana.solo(), [ana])
    history = ana.ok("GET", "me/history/export")
    games = [history["games"][0] | {"id": f"{n:032x}"} for n in range(130)]
    games[1]["rounds"] = games[119]["rounds"] = []
    games[5] = None
    (path := tmp_path / "history.json").write_text(json.dumps(history | {"games": games}))
    player = phone().open("history")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import history")
    chooser.value.set_files(path)
    expect(player("dialog")).to_contain_text("127 games added.")
    expect(player("dialog li b")).to_have_text([f"Game {n} in the file" for n in (2, 6, 120)])
    assert player.serious_faults() == []
    expect(player(".split dd").first).to_have_text("127")
    player.until(lambda: player.device().ok("GET", "me/history")["count"] == 127)


def test_a_challenge_tells_of_help_resumes_and_outlives_its_sender(phone, ana):
    code = ana.solo()
    ana.ok("POST", f"tables/{code}/rounds/1/hints/red")
    link = f"challenge/{challenge_from(ana, code)}"
    friend = phone().open(link)
    friend.sees("That score was made with help.")
    expect(friend("#screen")).not_to_contain_text("daily game")
    friend.press("Take the challenge")
    friend.move(1)
    friend.at_round(2)
    friend.open().sees("Round 2 of 25")
    friend.open(link).at_round(2)
    play_rounds(friend.code, [friend.device()], 24)
    ana.ok("DELETE", "me/history")
    friend.page.reload()
    expect(friend(".race .name")).to_have_text(["You", "Your rival", "Champion"])
    expect(friend(".sheets h3:has(.tag) .name")).to_have_text("Your rival")


def test_a_challenge_on_the_daily_dice_says_so_or_joins_the_try_under_way(phone, ana, ben):
    link = f"challenge/{challenge_from(ana, daily_game(ana))}"
    newcomer = phone().open(link)
    newcomer.sees("uses up your try")
    expect(newcomer("#screen")).not_to_contain_text("with help")
    code = daily_game(ben)
    play_rounds(code, [ben], 2)
    phone().join(ben, link).at_round(3)
    assert ben.view(code)["challenge"]


def test_leaving_the_daily_game_is_said_before_and_marked_after(phone, ana):
    daily_game(ana)
    player = phone(timezone_id="UTC").join(ana, "")
    player.sees("Round 1 of 25")
    player.press("Daily game")
    player.at_round(1)
    player.press("Menu")
    player.pause()
    player("dialog summary").click()
    player.pause()
    player.press("Leave the game")
    player.sees("leaving forfeits it")
    player.pause()
    player("dialog .primary").click()
    player.sees("Today’s try is used up")
    player.pause()
    player.press("Daily game")
    player("[aria-current=date]").click()
    player.sees("Only your first try of the day counts.")
    player.pause()
    player.press("Practise")
    code = player.code
    player.open()
    expect(player(".games")).to_contain_text("practice")
    player.press("Leave the game")
    player.sees("This game will be deleted.")
    player.open(f"t/{code}").play_on()
    expect(player.open("history")(".history .games .tag")).to_have_text("practice")


def test_a_transfer_whose_answer_is_lost_is_sent_again_and_waited_for(phone, ana):
    code = ana.solo()
    player, held = phone(), []
    player.page.add_init_script(
        """const timeout = AbortSignal.timeout.bind(AbortSignal);
        AbortSignal.timeout = (wait) => { self.patience = wait; return timeout(wait) }"""
    )
    player.page.route("**/redeem", lambda route: held.append(route))
    player.open(f"move/{ana.ok('POST', 'transfers')['token']}/{code}").press("Move them here")
    player.until(lambda: held)
    assert held[0].fetch().ok
    held[0].abort()
    player.until(lambda: len(held) == 2)
    player.sees("can take half a minute")
    assert player.page.evaluate("patience") >= 60_000
    held[1].continue_()
    player.move(1)
    player.at_round(2)
