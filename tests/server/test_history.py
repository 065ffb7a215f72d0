from datetime import UTC, datetime
from statistics import mean

import pytest

from tests.support.client import play_rounds, seat_in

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
