"""The first release's daily games, challenges, corrections, stand-ins and doubled games."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import Device, play_rounds, seat_in
from tests.support.released import holds, released_database
from tests.support.servers import ThreadServer

HERE = Path(__file__).parent / "1-richer"
ANSWERS, INDEX, HISTORY = (
    json.loads((HERE / f"{name}.json").read_text("utf-8"))
    for name in ("answers", "index", "history")
)
CODES, TODAY = INDEX["tables"], "daily/2026-12-21"


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    return released_database(HERE, request, tmp_path)


@pytest.fixture
def people(server):
    server.skipped = INDEX["now"] - time.time()
    return {name: Device(server.url, key) for name, key in INDEX["keys"].items()}


def test_every_answer_stands_but_for_the_doubles(people):
    for name, device in people.items():
        for path, old in ANSWERS[device.key].items():
            new = device.ok("GET", path)
            if path.endswith("/comparison"):
                new.pop()  # The champion's.
            if not (name == "doubled" and path.startswith(("me", "daily"))):
                assert holds(new, old), (name, path)


def test_doubled_games_are_listed_once_as_they_were_played(people):
    device = people["doubled"]
    played = {CODES[name] for name in ("daily_by_challenge", "doubled_solo", "doubled_shared")}
    assert {game["code"] for game in device.ok("GET", "me/history")["games"]} == played
    assert device.ok("POST", "me/history/import", HISTORY) == {"added": 0, "known": 3}
    daily = device.ok("GET", TODAY)
    assert (daily["first_try"]["code"], daily["streak"]) == (CODES["daily_by_challenge"], 1)


def test_each_history_that_the_release_exported_is_known(people):
    for device in people.values():
        history = ANSWERS[device.key]["me/history/export"]
        assert device.ok("POST", "me/history/import", history)["added"] == 0


def test_entries_under_way_resume_on_their_own_rolls(people):
    ana, ben, eva = people["ana"], people["ben"], people["eva"]
    challenge = f"challenges/{INDEX['challenge']}"

    def rolls(code):
        return [closed["dice"] for closed in ana.ok("GET", f"tables/{code}/record")["rounds"]]

    for device, path, name, source in (
        (ben, TODAY, "daily_under_way", "daily_21"),
        (eva, challenge, "challenge_under_way", "helped_source"),
    ):
        view = device.ok("POST", path, {})
        assert view["code"] == CODES[name]
        play_rounds(view["code"], [device], 26 - view["round"])
        assert rolls(view["code"]) == rolls(CODES[source])
    assert [device.ok("GET", TODAY)["streak"] for device in (ana, ben, eva)] == [2, 1, 0]
    newcomer = Device(ana.url).ok("POST", TODAY, {})
    assert newcomer["dice"] == rolls(CODES["daily_21"])[0]
    comparison = f"tables/{CODES['challenge']}/comparison"
    sender = ben.ok("GET", comparison)[0]
    assert (sender["name"], sender["helped"]) == ("Ana", True)
    ana.ok("DELETE", "me/history")
    assert ben.ok("GET", comparison)[0] == {**sender, "name": ""}


def test_a_correction_and_an_absence_go_on(people):
    ana, ben = people["ana"], people["ben"]
    assert ana.view(CODES["mid_correction"])["correctable"] == [3]
    view = ben.move(CODES["mid_correction"], "blue")
    assert (view["round"], list(view["dice"].values())) == (4, [6, 6, 1, 1, 2])
    seat = seat_in(ben.ok("POST", f"tables/{CODES['stand_in']}/presence"), "blue")
    assert (seat["away"], seat["moved"], seat["stand_in_rounds"]) == (False, False, [3, 4])


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_damaged_row_does_not_stop_the_migration(database, engine, tmp_path):
    with closing(sqlite3.connect(tmp_path / "knapp.db")) as connection, connection:
        cut = "UPDATE tables SET state = substr(state, 1, 90) WHERE code = ?"
        connection.execute(cut, [CODES["helped_source"]])
    server = ThreadServer(database, engine)
    try:
        ana, ben = (Device(server.url, INDEX["keys"][name]) for name in ("ana", "ben"))
        assert ana.ok("GET", "me/history")["unreadable"] == 1
        assert ben.view(CODES["challenge"])["challenge"]
    finally:
        server.stop()
