from datetime import UTC, datetime
from statistics import mean

import pytest

from knapp.formats.record import record_to_json
from knapp.store.faults import Unavailable
from knapp.store.store import PART
from tests.support.client import Device, play_rounds, seat_in
from tests.support.games import random_game

TODAY = f"daily/{datetime.now(UTC).date()}"


@pytest.fixture
def played(ana, ben, game):
    """A shared game, a solo game and the daily game, oldest first."""
    codes = [game, ana.solo(), ana.ok("POST", TODAY, {"name": "Ana"})["code"]]
    for code, devices in zip(codes, ([ana, ben], [ana], [ana]), strict=True):
        play_rounds(code, devices)
    return codes


def test_the_list_the_mean_and_the_points_lost(ana, played):
    ana.solo()
    reviews = [ana.ok("GET", f"tables/{code}/review")["players"][0] for code in played]
    history = ana.ok("GET", "me/history")
    assert [game["code"] for game in history["games"]] == played[::-1]
    assert history["mean"] == pytest.approx(mean(review["total"] for review in reviews))
    assert [game["code"] for game in ana.ok("GET", "me/history?skip=2")["games"]] == played[:1]
    for _ in range(2):
        trend = ana.ok("GET", "me/history/trend")["games"]
        assert [game["lost"] for game in trend] == [review["lost"] for review in reviews]


def test_export_delete_and_import_bring_everything_back(ana, ben, played):
    exported, best = ana.ok("GET", "me/history/export"), ana.ok("GET", "me")["best"]["total"]
    under_way = ana.solo()
    ana.ok("DELETE", "me/history")
    assert ana.ok("GET", "me/history") == {"count": 0, "mean": None, "games": []}
    assert ana.refused("GET", f"tables/{played[1]}") == (404, "no_such_table")
    assert ana.ok("GET", TODAY)["streak"] == 0
    assert seat_in(ben.view(played[0]), "red")["name"] == ""
    assert ana.view(under_way)["round"] == 1

    assert ana.ok("POST", "me/history/import", exported) == {"added": 3, "known": 0}
    assert ana.ok("POST", "me/history/import", exported) == {"added": 0, "known": 3}
    again = ana.ok("GET", "me/history/export")
    assert sorted(again["games"], key=str) == sorted(exported["games"], key=str)
    assert (ana.ok("GET", "me")["best"]["total"], ana.ok("GET", TODAY)["streak"]) == (best, 1)
    assert ben.ok("GET", "me/history")["count"] == 1


@pytest.mark.parametrize("fault", [{"rounds": []}, {"finished_at": 10**30}, {"day": "soon"}])
def test_a_damaged_history_adds_nothing(ana, stranger, fault):
    play_rounds(ana.solo(), [ana])
    exported = ana.ok("GET", "me/history/export")
    exported["games"].append({**exported["games"][0], **fault})
    response = stranger.send("POST", "me/history/import", exported)
    assert response.json()["error"]["message"].startswith("game 2: ")
    assert stranger.ok("GET", "me/history")["count"] == 0


@pytest.fixture
def long_history():
    games = [{**record_to_json(random_game(seed)), "finished_at": seed} for seed in range(3 * PART)]
    return {"format": "knapp-history", "version": 1, "games": games}


def test_long_work_takes_many_short_turns_at_the_database(server, ana, ben, long_history):
    sizes = []
    server.store.on_saved = lambda saved, _: sizes.append(len(saved))
    ana.ok("POST", "me/history/import", long_history)
    ben.ok("POST", "transfers/redeem", ana.ok("POST", "transfers"))
    ben.ok("DELETE", "me/history")
    assert (max(sizes), sum(sizes)) == (PART, 9 * PART)


def test_a_move_that_breaks_off_is_finished_by_asking_again(server, ana, ben, long_history):
    ana.ok("POST", "me/history/import", long_history)
    offer, store = ana.ok("POST", "transfers"), server.store

    def write(work, original=store.write):
        if ben_too.ok("GET", "me/history")["count"]:
            raise Unavailable
        return original(work)

    ben_too = Device(server.url, ben.key)
    store.write = write
    assert ben.refused("POST", "transfers/redeem", offer) == (503, "unavailable")
    del store.write
    ben.ok("POST", "transfers/redeem", offer)
    assert [device.ok("GET", "me/history")["count"] for device in (ana, ben)] == [0, 3 * PART]
