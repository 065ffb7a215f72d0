import json
import time
from datetime import UTC, datetime

import pytest

from tests.support.client import play_rounds

NAME = {"name": "Eva"}
STRIPES = ["RRRRR", "BBBBB", "KKKKK", "YYYYY", "GGGGG"]


def rolls(device, code):
    return [closed["dice"] for closed in device.ok("GET", f"tables/{code}/record")["rounds"]]


@pytest.fixture
def set_clock(server):
    def set_to(moment):
        server.skipped = (
            datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp() - time.time()
        )

    set_to("2027-03-01T15:00")
    return set_to


def test_a_challenge_has_the_same_rolls_colour_and_layout(ana, ben):
    source = ana.solo("green", layout=STRIPES)
    offer = f"tables/{source}/challenges/green"
    assert ana.refused("POST", offer) == (409, "not_finished")
    total = play_rounds(source, [ana])["seats"][0]["score"]["total"]
    assert ben.refused("POST", offer) == (403, "not_your_seat")
    path = f"challenges/{ana.ok('POST', offer)['token']}"
    terms = {"name": "Ana", "colour": "green", "total": total}
    assert ben.ok("GET", path) == {**terms, "helped": False, "day": None, "entry": None}

    view = ben.ok("POST", path, NAME)
    assert (view["layout"], view["seats"][0]["colour"]) == (STRIPES, "green")
    assert source not in json.dumps(view)
    assert ben.refused("GET", f"tables/{view['code']}/comparison") == (409, "not_finished")
    play_rounds(view["code"], [ben])
    assert rolls(ben, view["code"]) == rolls(ana, source)
    sender, champion = ben.ok("GET", f"tables/{view['code']}/comparison")
    assert (sender["name"], sender["score"]["total"], champion["who"]) == ("Ana", total, "champion")
    assert ben.ok("GET", "me")["best"] is None

    ana.ok("DELETE", "me/history")
    assert ben.refused("GET", path) == (404, "no_such_challenge")
    assert ben.ok("GET", f"tables/{view['code']}/comparison") == [{**sender, "name": ""}, champion]


def test_everyone_gets_the_days_rolls_and_only_the_first_try_counts(set_clock, ana, ben):
    first, other = (device.ok("POST", "daily/2027-03-01", NAME) for device in (ana, ben))
    assert first["seats"][0]["colour"] == other["seats"][0]["colour"]
    assert ana.ok("POST", "daily/2027-03-01", NAME)["code"] == first["code"]
    ben.ok("DELETE", f"me/tables/{other['code']}")
    second = ben.ok("POST", "daily/2027-03-01", NAME)
    assert (first["replay"], second["replay"]) == (False, True)
    play_rounds(first["code"], [ana])
    play_rounds(second["code"], [ben])
    assert rolls(ana, first["code"]) == rolls(ben, second["code"])
    assert [device.ok("GET", "daily/2027-03-01")["streak"] for device in (ana, ben)] == [1, 0]


def test_the_date_must_be_today_somewhere(set_clock, ana):
    def open_days():
        days = ["2027-02-27", "2027-02-28", "2027-03-01", "2027-03-02", "2027-03-03"]
        return [day[-2:] for day in days if ana.send("POST", f"daily/{day}", NAME).is_success]

    set_clock("2027-03-01T09:50")
    assert open_days() == ["28", "01"]
    set_clock("2027-03-01T11:00")
    assert open_days() == ["28", "01", "02"]
    set_clock("2027-03-01T12:10")
    assert open_days() == ["01", "02"]
    assert ana.refused("POST", "daily/2027-02-30", NAME) == (422, "unreadable")


def test_a_game_under_way_stays_its_days_and_the_streak_follows_the_player(set_clock, ana, ben):
    late = ana.ok("POST", "daily/2027-03-01", NAME)["code"]
    set_clock("2027-03-02T15:00")
    assert play_rounds(late, [ana])["day"] == "2027-03-01"
    play_rounds(ana.ok("POST", "daily/2027-03-02", NAME)["code"], [ana])
    ben.ok("POST", "transfers/redeem", ana.ok("POST", "transfers"))
    assert [ben.ok("GET", f"daily/2027-03-0{day}")["streak"] for day in (2, 3, 4)] == [2, 2, 0]


def test_a_challenge_from_the_daily_game_is_no_free_look_at_its_rolls(set_clock, ana, ben):
    view = ana.ok("POST", "daily/2027-03-01", {})
    play_rounds(view["code"], [ana])
    token = ana.ok("POST", f"tables/{view['code']}/challenges/{view['roller']}")["token"]
    accepted = ben.ok("POST", f"challenges/{token}", NAME)
    assert ben.ok("POST", "daily/2027-03-01", NAME)["code"] == accepted["code"]
    assert ana.ok("POST", f"challenges/{token}", NAME)["replay"]
