import json

import pytest
from playwright.sync_api import expect

from knapp import bots, write_record
from knapp.coach import review
from knapp.coach.grading import Grader
from knapp.coach.turns import turns_of
from knapp.locales import Language, Words
from knapp.terminal.review_text import costly_move
from tests.support.games import bot_game
from tests.support.site import MODULE

pytestmark = pytest.mark.thorough

WORDS = f"""async (reasons) => {{
  const {{ reasonText, clues, clueCells }} = await ({MODULE})("features/review/wording.js");
  return reasons.map((one) => [reasonText(one), clues(one).join(), clueCells(one)]);
}}"""
ABOUT_THE_BEST = {"points_now", "set_up", "better_set_up", "chain", "link_chance"}


def open_review(player, game):
    player.open("pad").page.evaluate(
        "(text) => sessionStorage.setItem('knapp.record', text)", write_record(game)
    )
    player.open("review")
    expect(player(".costly")).to_have_count(3)
    return player


def test_a_card_shows_the_move_played_and_not_the_best(phone):
    game = bot_game(bots.easy, 1)
    player, (own,) = open_review(phone(), game), review(game)["players"]
    for card, retry in zip(player(".costly").all(), own["costliest"], strict=True):
        move = own["rounds"][retry["round"] - 1]["move"]
        expect(card).to_contain_text(f"Played: {move['sum']} in {move['cell']}")
        expect(card.locator("[data-state=preview]")).to_have_attribute("data-at", move["cell"])
        expect(card.locator("[data-state=written]")).to_have_count(retry["round"] - 1)
        expect(card.locator("[data-state=best], .badge-mark circle")).to_have_count(0)
        expect(card.locator(".die")).to_have_count(5)
    assert player.serious_faults() == []


def test_the_page_words_reasons_as_the_terminal_does_and_its_clues_keep_the_secret(phone):
    game = bot_game(bots.hard, 2)
    graded = [move for position, _ in turns_of(game) for move in Grader(bots, position).grade_all()]
    reasons = [move["reason"] for move in graded if move["reason"]]
    player = open_review(phone(), game)
    played, t = review(game)["players"][0]["rounds"][0], Words(Language.ENGLISH)
    for reason, (text, clue, cells) in zip(
        reasons, player.page.evaluate(WORDS, reasons), strict=True
    ):
        assert costly_move(t, 1, {**played, "reason": reason}).endswith(f". {text}")
        parts = [reason, *filter(None, [reason.get("also")])]
        fair = {c for part in parts if part["code"] not in ABOUT_THE_BEST for c in part["cells"]}
        secret = {cell for part in parts for cell in part["cells"]} - fair
        assert set(cells) == fair
        assert not [cell for cell in secret if cell in clue]


def test_the_pages_engine_finds_the_same_outlook(phone):
    game, rounds, at = next(
        (game, rounds, at)
        for game in (bot_game(bots.hard, seed) for seed in range(20))
        for rounds in [review(game)["players"][0]["rounds"]]
        for at, played in enumerate(rounds)
        if played["lost"] > 0.5 and "outlook" in played["reason"]
    )
    player = open_review(phone(), game)
    script = f"""async (record) =>
      (await ({MODULE})("backend/device/engine/client.js")).engine.review(record)"""
    found = player.page.evaluate(script, json.loads(write_record(game)))["players"][0]["rounds"]
    for move, split in rounds[at]["reason"]["outlook"].items():
        assert found[at]["reason"]["outlook"][move] == pytest.approx(split, abs=0.5)
    for _ in range(at):
        player.page.keyboard.press("ArrowRight")
    expect(player(".stepper .comment")).to_contain_text("points for links and")
