"""The rules are complete, and a review's headline agrees with what stands below it."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from knapp import bots
from knapp.coach.reviewing import review_game
from knapp.formats.record import record_to_json
from knapp.locales import Language, Words
from tests.support.games import bot_game, random_game
from tests.support.site import MODULE

pytestmark = pytest.mark.thorough

SUMMARIES = f"""async (players) => {{
  const {{ headline }} = await ({MODULE})("features/review/headline.js");
  return players.map((player) => headline(player).querySelector(".summary").textContent);
}}"""


@pytest.mark.parametrize("language", Language)
def test_the_rules_are_complete(phone, language):
    player, t = phone(locale=language), Words(language)
    player.open("pad").sees(t("pad.title"))
    player.press(t("rules.title"))
    for key in ("rules.colours", "rules.total", "rules.open_layout"):
        player.sees(t(key))
    expect(player("dialog .track [data-score]")).to_have_text("8")
    expect(player("dialog")).not_to_contain_text("rules.")


def test_a_record_is_reviewed_with_storage_blocked(phone, tmp_path):
    (path := tmp_path / "game.json").write_text(
        json.dumps(record_to_json(random_game(1, rounds=2)))
    )
    player = phone()
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player.open("pad").sees("Score pad")
    with player.page.expect_file_chooser() as chooser:
        player.page.evaluate(
            f"async () => (await ({MODULE})('features/review/open-record.js')).openRecord()"
        )
    chooser.value.set_files(path)
    player.sees("The dice were")


def straying(seed):
    """The champion, but for one round in which it plays its second, third … best move."""

    def bot(position, _):
        ranked = bots.rank_moves(position)
        astray = sum(number is not None for row in position.sheet.rows for number in row) == seed
        return ranked[min(seed // 2, len(ranked) - 1) if astray else 0][0]

    return bot


def test_no_headline_contradicts_the_costliest_moves(phone):
    games = [bot_game(straying(seed % 25), seed) for seed in range(50)]
    games += [bot_game(bot, seed) for seed in range(5) for bot in (bots.hard, bots.easy)]
    games += [random_game(seed, rounds=1 + seed % 4) for seed in range(40)]
    players = [review_game(bots, game)["players"][0] for game in games]
    player = phone().open("pad")
    player.sees("Score pad")
    kinds = Counter()
    for review, said in zip(players, player.page.evaluate(SUMMARIES, players), strict=True):
        worst = max(review["rounds"], key=lambda played: played["lost"])
        if "excellent" in said:
            assert not review["costliest"]
        elif "small slips" in said:
            assert worst["verdict"] == "slip"
        else:
            assert float(said.split()[-3]) >= round(worst["lost"], 1) > 0
        kinds[said.split()[-1]] += 1
    assert min(kinds[last] for last in ("excellent!", "slips.", "points.")) >= 5, kinds
