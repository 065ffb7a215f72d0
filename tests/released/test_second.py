"""What the second release stored: clubs and matches, games on the device, progress, and links."""

import json
import time
from pathlib import Path

import pytest

from tests.support.boards import ask_boards
from tests.support.client import Device
from tests.support.released import check_answers, holds, released_database

HERE = Path(__file__).parent / "2"
SERVED, BROWSER, HISTORY = (
    json.loads((HERE / f"{name}.json").read_text("utf-8"))
    for name in ("answers", "browser", "history")
)
RESTORE = """({ local, indexed }) => new Promise((done) => {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("knapp /games/knapp/", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("values");
    for (const [key, value] of Object.entries(indexed)) store.put(value, key);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


class TestTheDatabase:
    @pytest.fixture(params=["sqlite", "postgres"])
    def database(self, request, tmp_path):
        return released_database(HERE, request, tmp_path)

    def test_it_gives_the_same_answers_and_its_match_goes_on(self, server):
        server.skipped = SERVED["now"] - time.time()
        ana, _ = devices = [Device(server.url, key) for key in SERVED["answers"]]
        for device in devices:
            check_answers(device, SERVED["answers"][device.key])
        ana.move_all(SERVED["paced"][0])
        assert ana.view(SERVED["paced"][0])["round"] == 5


def check_link(player, kind, token, answer):
    """Each kind of link now opens a board, which must hold what that link's screen showed."""
    board = ask_boards(player, "on", player.ask("openBoard", token, kind == "challenge")["dice"])
    if kind == "gameOnRolls":
        assert (board["own"]["code"], board["invitation"]["colour"]) == (answer, None)
    elif kind == "result":
        assert len(board["results"]) == len(answer["results"])
        for old in answer["results"]:
            assert any(holds(it | {"mine": old["mine"]}, old) for it in board["results"])
    else:
        (sender,) = (it for it in board["results"] if not it["mine"])
        terms = {"total": sender["score"]["total"], "day": None, "entry": board["own"]}
        assert holds(sender | terms, answer)


def test_the_browsers_games_links_and_progress(phone, site):
    player = phone(site.url)
    player.page.clock.set_system_time(BROWSER["now"])
    player.page.goto(f"{site.url}icon.svg")
    player.page.evaluate(RESTORE, BROWSER)
    player.open()
    for question, answer in BROWSER["answers"]:
        if question[0] in ("challenge", "result", "gameOnRolls"):
            check_link(player, *question, answer)
            continue
        if question[0] == "overview":  # The sample has null where a field was undefined.
            answer = {name: value for name, value in answer.items() if value is not None}
        assert holds(player.ask(*question), answer), question[0]
    assert holds(player.ask_school("learned"), BROWSER["learned"])
    # The release took part of these weak moves for bad luck, so its level was too high.
    level = player.ask_school("progress", 3)["level"]
    assert level["games"] == 3
    assert player.ask("history", 0)["mean"] - 3 < level["points"] < BROWSER["level"]
    player.open(f"t/{BROWSER['under_way']}").move(3)
    player.at_round(4)


def test_the_history_in_the_page_and_on_a_server(phone, site, ana):
    player = phone(site.url).open()
    player.ask("importHistory", HISTORY)
    assert holds(player.ask("exportHistory")["file"], HISTORY)
    ana.ok("POST", "me/history/import", HISTORY)
    games = ana.ok("GET", "me/history/export")["games"]
    assert all(any(holds(new, old) for new in games) for old in HISTORY["games"])
