"""The next rival, a medal a day, and the tutor."""

from datetime import date
from random import Random

import pytest
from playwright.sync_api import expect

from knapp import Game, bots
from knapp.daily import daily_deal
from knapp.formats.record import record_to_json
from tests.support.days import daily_record, history_of
from tests.support.games import random_game

pytestmark = pytest.mark.thorough


def duel(seed, bot, won, helped=False):
    game = next(
        game
        for game in (random_game(100 * seed + n, ["red", "blue"]) for n in range(100))
        if game.places()["red" if won else "blue"] < game.places()["blue" if won else "red"]
    )
    players = [{"colour": "red", "mine": True, "helped": helped}, {"colour": "blue", "bot": bot}]
    return record_to_json(game) | {"players": players, "finished_at": 1_700_000_000 + seed}


@pytest.mark.main_path
def test_the_ladder_follows_from_the_history(phone, site):
    player = phone(site.url).open()
    tile = player("[data-way=bots] small")
    expect(tile).to_have_text("Pip · Beginner")
    games = [duel(1, "beginner", True), duel(2, "easy", False), duel(3, "easy", True, helped=True)]
    player.ask("importHistory", history_of(games))
    # As a release left it.
    player.in_store("(store) => store.put({ games: 3, rated: 3, points: 90 }, 'tally')")
    player.page.reload()
    expect(tile).to_have_text("Hop · 0:1")
    tile.click()
    seats = player.play_on()["seats"]
    assert [seat["bot"] for seat in seats] == [None, "easy"]
    assert seats[0]["place"] == 2
    expect(player(".rivals span")).to_have_text(["✓ 1:0", "0:2", "0:0", "0:0", "0:0"])
    expect(player(".confetti")).to_have_count(0)
    player.press("Play Hoot")
    player.at_round(1)
    assert player.ask("findTable", player.code)["seats"][1]["bot"] == "champion"
    player.ask("deleteHistory")
    expect(player.open()("[data-way=bots] small")).to_have_text("Pip · Beginner")


def played_by(bot, day, **marks):
    deal, rng = daily_deal(day), Random(day)
    game = Game.new([deal.colour], deal.layout)
    for dice in deal.rolls:
        game = game.roll(dice)
        game = game.play(deal.colour, bot(game.position(deal.colour), rng))
    record = daily_record(date.fromisoformat(day)) | {"rounds": record_to_json(game)["rounds"]}
    record["players"][0] |= marks
    return record


def test_an_old_daily_game_gets_its_medal_when_it_is_reviewed(phone, site):
    player = phone(site.url, timezone_id="UTC")
    player.page.clock.set_fixed_time("2027-03-09T12:00Z")
    games = [
        played_by(bots.champion, "2027-03-01"),
        played_by(bots.random, "2027-03-02"),
        played_by(bots.champion, "2027-03-03", helped=True),
        played_by(bots.greedy, "2027-03-04"),
    ]
    player.open().ask("importHistory", history_of(games))
    expect(player.open("daily")("[data-kind=counted]")).to_have_count(4)
    expect(player(".days .medal")).to_have_count(0)
    for game, medal in zip(games, ["Gold", None, None, "Bronze"], strict=True):
        text = player.open("history").open(f"t/{game['id']}")(".share-text").inner_text()
        assert [it for it in ("Gold", "Silver", "Bronze") if it in text] == [medal] * bool(medal)
        expect(player(".confetti")).to_have_count(int(bool(medal)))
    other = phone(site.url, timezone_id="UTC")
    other.page.clock.set_fixed_time("2027-03-09T12:00Z")
    other.open().ask("importHistory", player.ask("exportHistory")["file"])
    for device in (player, other):
        expect(device.open("daily")(".days .medal")).to_have_text(["1", "3"])


def test_the_tutor_shows_its_cells_and_stays_for_the_next_game(phone, site):
    player = phone(site.url).open()
    player.press("Play solo")
    player.press("Menu")
    player.page.get_by_label("Tutor").click()
    player.press("Yes, help me")
    player.play_on()
    player.press("Play again")
    player.at_round(1)
    player.play_on(until=8)
    player.at_round(8)
    player.press("Hint")
    player.press("Yes, help me")
    worst = player(".own-sheet [data-worth='0'], .own-sheet [data-worth='1']").first
    cell = worst.get_attribute("data-at")
    player(f"[data-cell={cell}]").click()
    player(".write").first.click()
    expect(player(f"dialog .named [data-at={cell}]")).to_have_attribute("data-state", "preview")


def test_a_review_whose_engine_did_not_arrive_is_tried_again(phone, site):
    player = phone(site.url).open()
    game = daily_record(date(2026, 3, 1))
    player.ask("importHistory", history_of([game]))
    site.faults["weights.bin"] = "missing"
    player.open(f"review/{game['id']}").sees("Try again")
    site.faults.clear()
    player.press("Try again")
    expect(player(".review-parts h2").first).to_contain_text("The dice were")
