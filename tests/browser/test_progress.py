"""The level, the leak and the puzzles that come from a player's own games."""

import json
import time

import pytest
from playwright.sync_api import expect

from examples import habits
from knapp import Colour, bots
from knapp.coach import review
from knapp.formats.position import position_from_json
from knapp.formats.values import move_from_json
from tests.support.games import bot_game, history_of

DAY = 24 * 3600


def games_of(bot, count, first=0):
    return [bot_game(bot, seed, list(Colour)[seed % 5]) for seed in range(first, first + count)]


def with_games(player, games, **marks):
    player.ask("importHistory", history_of(games, **marks))
    return player


def ids(puzzles):
    return [puzzle["mistake"]["id"] for puzzle in puzzles if "mistake" in puzzle]


def test_history_opens_with_the_level_once_there_are_enough_unaided_games(phone):
    player = with_games(phone().open(), games_of(habits.no_own, 2))
    with_games(player, games_of(bots.champion, 1), helped=True)
    with_games(player, games_of(bots.champion, 1, 1), stand_in_rounds=[3])
    player.open("history").sees("Too few games to tell. Finish one more without help")
    expect(player(".leak")).to_be_hidden()

    with_games(player, games_of(habits.no_own, 2, 2)).page.reload()
    player.sees("your last 4 games without help")
    expect(player(".chart .dot")).to_have_count(4)
    assert abs(int(player(".figure").inner_text()) - 84) <= 3
    player.sees("You use up your own colour too soon.")
    assert player.serious_faults() == []
    links = player(".leak a").evaluate_all("(links) => links.map((link) => link.hash)")
    assert links == ["#/school/lesson/own", "#/school/puzzles/own"]
    # A game that the coach has yet to look at hides nothing.
    with_games(player, games_of(bots.easy, 1), ended=1_800_000_000)
    assert player.ask_school("progress", 0)["leaks"][0][0] == "own"


@pytest.mark.thorough
def test_a_bot_is_told_its_level_and_the_habit_that_it_lacks(phone):
    player = phone().open()
    lacking = [(habits.lacking(habit), habit.__name__) for habit in habits.HABITS]
    for bot, leak in [*lacking, (habits.pupil, None), (bots.instant, None)]:
        player.ask("deleteHistory")
        games = games_of(bot, 3)
        progress = with_games(player, games).ask_school("progress", 3)
        fair = [it["total"] - it["luck"] for game in games for it in review(game)["players"]]
        assert progress["level"]["points"] == pytest.approx(sum(fair) / 3, abs=0.3)
        assert [habit for habit, _ in progress["leaks"][:1]] == ([leak] if leak else [])


@pytest.mark.thorough
def test_a_trend_is_told_only_when_it_is_beyond_chance(phone):
    player = with_games(phone().open(), games_of(bots.greedy, 6, 6))
    player.open("history").sees("No clear change so far.")
    with_games(player, games_of(bots.instant, 6), ended=1_800_000_000).page.reload()
    player.sees("points better than the ones before")


def test_an_own_mistake_comes_back_in_another_form_until_it_is_solved(phone):
    player, start = phone().open(), int(time.time())
    (game,) = games_of(bots.easy, 1)
    player.page.clock.set_system_time(start)
    first = with_games(player, [game], ended=start).ask_school("puzzles")
    assert ["mistake" in puzzle for puzzle in first] == [True] * 3 + [False] * 2
    for puzzle in first:
        position = position_from_json(puzzle["position"])
        best, second, *_ = bots.rank_moves(position)
        assert best.move == move_from_json(puzzle["moves"][0])
        assert best.expected - second.expected > 0.5
        assert puzzle["tempting"]["reason"]["code"] != "long_run"
    solved, missed, unseen = first[:3]
    assert solved["position"]["layout"] != list(game.layout.rows)
    # On the day of the game, to know the answer may be only to remember the review.
    assert player.ask_school("answerPuzzle", solved, True) is True
    player.page.clock.set_system_time(start + 60)
    assert player.ask_school("answerPuzzle", missed, False) is True
    player.ask_school("answerPuzzle", missed, True)  # As a second tab might.
    assert player.ask_school("learned")["solved"] == 1
    assert ids(player.ask_school("puzzles")) == ids([unseen])

    player.page.clock.set_system_time(start + 3 * DAY + 60)
    again = player.ask_school("puzzles")
    assert ids(again) == ids(first)
    assert again[1]["position"]["layout"] != missed["position"]["layout"]
    assert player.ask_school("answerPuzzle", again[0], True) is False
    assert player.ask_school("answerPuzzle", again[1], False) is True
    player.page.clock.set_system_time(start + 6 * DAY + 60)
    assert ids(player.ask_school("puzzles")) == ids([missed, unseen])


@pytest.mark.thorough
def test_progress_is_exported_shared_and_deleted_with_the_history(phone, server):
    server.share("table.test")
    old = with_games(phone().open(), games_of(bots.easy, 1))
    old.ask_school("finishLesson", "gaps")
    solved, *rest = old.ask_school("puzzles")
    old.ask_school("answerPuzzle", solved, True)
    learned = old.ask_school("learned")
    assert (learned["lessons"], learned["solved"]) == (["gaps"], 1)

    file = json.loads(json.dumps(old.ask("exportHistory")["file"]))
    by_file = phone().open()
    assert [by_file.ask("importHistory", file).get("learned") for _ in "12"] == [True, None]
    for nonsense in (7, {"lessons": "own", "solved": -1, "answers": {"__proto__": {}, "x": None}}):
        by_file.ask("importHistory", {**file, "facts": None, "learned": nonsense})
    assert by_file.ask_school("learned") == learned
    assert ids(by_file.ask_school("puzzles")) == ids(rest)
    by_file.ask("deleteHistory")
    assert by_file.ask_school("learned") == {"lessons": [], "solved": 0, "answers": {}}

    by_link = phone(server.url.replace("127.0.0.1", "table.test")).open()
    by_link.ask_school("finishLesson", "own")
    old.open("history")("summary").click()
    old.press("Continue on another device")
    by_link.page.goto(old("dialog .link-text").inner_text())
    by_link.page.get_by_text("Both are me").click()
    by_link.press("Continue here")
    old.sees("You can now play on both")
    for device in (by_link, old):
        device.open("school")(".school").wait_for()
        device.open()(".home").wait_for()
        both = {**learned, "lessons": ["own", "gaps"]}
        device.until(lambda device=device, both=both: device.ask_school("learned") == both)
