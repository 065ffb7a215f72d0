"""A finished game is one game, wherever it goes, and a day has one try that counts."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from knapp import Dice
from knapp.server import expiry
from knapp.tables.deals import daily_deal
from tests.support.client import Device, error_of, play_rounds

DAY = datetime.now(UTC).date()
TODAY = f"daily/{DAY}"


def finish(device, view):
    return play_rounds(view["code"], [device], 26 - view["round"])


def play_daily(device):
    return finish(device, device.ok("POST", TODAY, {"name": "Ana"}))


def challenge_from(device, view):
    offer = f"tables/{view['code']}/challenges/{view['seats'][0]['colour']}"
    return f"challenges/{device.ok('POST', offer)['token']}"


def export(device):
    return device.ok("GET", "me/history/export")


def move(old, new):
    new.ok("POST", "transfers/redeem", old.ok("POST", "transfers"))


def by_import(old, new):
    new.ok("POST", "me/history/import", export(old))


def games(device):
    return device.ok("GET", "me/history")["games"]


def results_screen(device, code):
    view = {**device.view(code), "code": None, "version": None}
    return view, device.ok("GET", f"tables/{code}/comparison")


@pytest.fixture
def challenge(ana):
    code = ana.solo("green")
    ana.ok("POST", f"tables/{code}/rounds/1/hints/green")
    return challenge_from(ana, play_rounds(code, [ana]))


def test_a_challenge_comes_back_whole_from_an_export(challenge, ben, stranger):
    code = finish(ben, ben.ok("POST", challenge, {"name": "Ben"}))["code"]
    by_import(ben, stranger)
    (copy,) = games(stranger)
    assert results_screen(stranger, copy["code"]) == results_screen(ben, code)
    assert stranger.ok("GET", challenge)["entry"] == copy


def test_a_challenge_resumes_and_says_that_the_sender_had_help(server, challenge, ben):
    assert (ben.ok("GET", challenge)["helped"], ben.ok("GET", challenge)["entry"]) == (True, None)
    with ThreadPoolExecutor(4) as pool:
        tabs = [Device(server.url, ben.key) for _ in range(4)]
        (code,) = set(pool.map(lambda tab: tab.ok("POST", challenge, {})["code"], tabs))
    play_rounds(code, [ben], 3)
    assert ben.ok("GET", challenge)["entry"]["round"] == 4
    finish(ben, ben.ok("POST", challenge, {}))
    assert ben.ok("POST", challenge, {})["phase"] == "finished"


def test_an_import_sent_several_times_at_once_adds_each_game_once(server, ana, ben):
    for _ in range(3):
        play_rounds(ana.solo(), [ana])
    history, tabs = export(ana), [Device(server.url, ben.key) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda tab: tab.ok("POST", "me/history/import", history), tabs))
    assert sum(answer["added"] for answer in answers) == len(games(ben)) == 3


def test_moving_to_a_device_with_the_same_games_lists_each_once(ana, ben, stranger, game):
    played = [play_rounds(game, [ana, ben])["code"], play_daily(ana)["code"]]
    by_import(ana, stranger)
    copies = [game["code"] for game in games(stranger)]
    move(ana, stranger)
    assert {game["code"] for game in games(stranger)} == set(played)
    assert len(export(stranger)["games"]) == 2
    assert stranger.ok("GET", TODAY)["streak"] == 1
    stranger.ok("DELETE", "me/history")
    assert [stranger.refused("GET", f"tables/{code}")[0] for code in copies] == [404, 404]


def test_two_games_with_the_same_moves_are_two(ana, ben, stranger):
    for device in (ana, ben):
        play_daily(device)
        by_import(device, stranger)
    one, other = export(stranger)["games"]
    assert one["rounds"] == other["rounds"]


@pytest.mark.parametrize("bring", [by_import, move])
def test_a_finished_try_displaces_an_empty_one(ana, ben, bring):
    total = play_daily(ana)["seats"][0]["score"]["total"]
    empty = ben.ok("POST", TODAY, {})["code"]
    bring(ana, ben)
    daily = ben.ok("GET", TODAY)
    assert (daily["first_try"]["seats"][0]["total"], daily["streak"]) == (total, 1)
    assert (ben.view(empty)["replay"], ben.view(empty)["sets_best"]) == (True, False)


@pytest.mark.parametrize("lose", [lambda ana, _: ana.ok("DELETE", "me/history"), move])
def test_a_second_try_does_not_count_when_the_first_has_gone(ana, ben, lose):
    play_daily(ana)
    lose(ana, ben)
    second = ana.ok("POST", TODAY, {})
    assert ana.ok("POST", TODAY, {})["code"] == second["code"]
    assert finish(ana, second)["replay"]
    assert ana.ok("GET", TODAY) == {"first_try": None, "used": True, "streak": 0}
    assert ana.ok("GET", "me")["best"] is None


def test_a_streak_outlives_its_games_and_follows_a_move(server, ana, ben):
    for days in range(3):
        server.skipped = days * expiry.DAY
        path = f"daily/{DAY + timedelta(days)}"
        finish(ana, ana.ok("POST", path, {}))
    server.skip(60)
    server.sweep(keep_days=1)
    move(ana, ben)
    assert (len(games(ben)), ben.ok("GET", path)["streak"]) == (1, 3)


def test_todays_rolls_by_any_way_are_the_days_try(ana, ben, stranger):
    direct = challenge_from(ana, play_daily(ana))
    passed_on = challenge_from(ana, finish(ana, ana.ok("POST", direct, {})))
    assert ben.ok("GET", passed_on)["day"] == str(DAY)
    assert ben.ok("POST", passed_on, {})["code"] == ben.ok("GET", TODAY)["first_try"]["code"]
    under_way = stranger.ok("POST", TODAY, {})["code"]
    joined = stranger.ok("POST", direct, {})
    assert (joined["code"], joined["challenge"], joined["replay"]) == (under_way, True, False)


def test_the_good_games_come_in_and_the_rest_are_named(ana, ben):
    for _ in range(2):
        play_rounds(ana.solo(), [ana])
    history = export(ana)
    good = history["games"][0]
    history["games"][1:1] = [None, {**good, "id": "\0"}, {**good, "rival": {"name": "\ud83d"}}]
    answer = ben.http.post("api/me/history/import?skip_damaged=true", content=json.dumps(history))
    assert answer.json()["added"] == 2
    assert [game["game"] for game in answer.json()["damaged"]] == [2, 3, 4]


def test_an_import_that_is_too_large_is_told_to_come_in_parts(ana):
    answer = ana.http.post("api/me/history/import", content=b" " * (2**20 + 1))
    assert error_of(answer) == (413, "too_large")
    assert "in parts" in answer.text


def test_the_index_says_what_has_changed_and_some_games_are_exported(ana, ben, stranger, game):
    empty = ana.ok("GET", "me/history/index")
    view = play_rounds(game, [ben, ana])
    index = ana.ok("GET", f"me/history/index?seen={empty['mark']}")
    assert index["holdings"]["games"] == {
        view["game_id"]: {"code": game, "version": view["version"]}
    }
    assert ana.ok("GET", f"me/history/index?seen={index['mark']}")["holdings"] is None
    selection = {"codes": [game, ana.solo(), "NOWHERE"]}
    assert ana.ok("POST", "me/history/export", selection) == export(ana)
    assert stranger.ok("POST", "me/history/export", selection)["games"] == []
    assert stranger.view(game)["game_id"] is None
    ana.ok("DELETE", "me/history")
    move(ana, stranger)
    assert [d.ok("GET", "me/history/index")["epoch"] for d in (ana, ben, stranger)] == [2, 0, 0]


def test_a_parcel_goes_to_the_first_device_that_asks_and_to_no_other(ana, ben, stranger):
    parcel = {"games": ["🎲" * 50_000]}
    offer = ana.ok("POST", "transfers", {"parcel": parcel})
    assert ana.refused("POST", "transfers/parcel", offer) == (409, "same_device")
    assert ben.ok("POST", "transfers/parcel", offer) == parcel
    for path in ("transfers/parcel", "transfers/redeem"):
        assert stranger.refused("POST", path, offer) == (404, "no_such_transfer")
    assert ben.ok("POST", "transfers/parcel", offer) == parcel
    ben.ok("POST", "transfers/redeem", offer)
    assert ben.ok("POST", "transfers/parcel", offer) == {}


def test_a_days_rolls_follow_from_its_date(ana):
    rounds = ana.ok("GET", f"tables/{play_daily(ana)['code']}/record")["rounds"]
    assert [Dice(**closed["dice"]) for closed in rounds] == list(daily_deal(str(DAY)).rolls)
