"""What a restore carries over, when it is not the first."""

import pytest

from tests.support.client import Device, play_rounds
from tests.support.programs import knapp_here
from tests.support.servers import serving

pytestmark = pytest.mark.only_on("sqlite")


def run(command, copy, database):
    result = knapp_here(command, copy, "--database", database)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_copy_that_was_too_old_loses_no_withdrawal_for_the_next(database, engine, tmp_path):
    with serving(database, engine) as server:
        Device(server.url).solo()
        run("backup", tmp_path / "old", database)
        play_rounds((ana := Device(server.url)).solo(), [ana])
        lost = ana.linked()
        run("backup", tmp_path / "new", database)
        (other,) = (it for it in ana.ok("GET", "me/devices") if not it["current"])
        ana.ok("DELETE", f"me/devices/{other['id']}")
        ana.ok("DELETE", "me/history")
    for copy in ("old", "new"):
        run("restore", tmp_path / copy, database)
    with serving(database, engine) as server:
        assert Device(server.url, ana.key).games() == []
        assert Device(server.url, lost.key).refused("GET", "me") == (401, "signed_off")


def test_a_game_that_was_imported_again_is_not_deleted_again(database, engine, tmp_path):
    with serving(database, engine) as server:
        play_rounds((ana := Device(server.url)).solo(), [ana])
        history = ana.export()
        run("backup", tmp_path / "copy", database)
        ana.ok("DELETE", "me/history")
    run("restore", tmp_path / "copy", database)
    with serving(database, engine) as server:
        Device(server.url, ana.key).ok("POST", "me/history/import", history)
    run("restore", tmp_path / "copy", database)
    with serving(database, engine) as server:
        assert Device(server.url, ana.key).export()["games"] == history["games"]
