import json
import re
import subprocess
from pathlib import Path
from statistics import mean

import psutil
import pytest

from knapp import read_record
from tests.support.programs import KNAPP, knapp, refusal
from tests.support.servers import eventually

EXAMPLES = Path(__file__).parents[2] / "examples"


def simulate(*options):
    return json.loads(knapp("simulate", "--json", "--seed", 1, *options, cwd=EXAMPLES).stdout)


@pytest.mark.thorough
def test_a_file_or_a_module_plays_the_same_for_any_jobs():
    one = simulate("--bot", "mybot.py:thrifty", "--games", 220, "--jobs", 1, "--without-luck")
    two = simulate("--bot", "mybot:thrifty", "--games", 220, "--jobs", 2, "--without-luck")
    assert (one["totals"], one["without_luck"]) == (two["totals"], two["without_luck"])


def test_luck_is_measured_alike_for_compiled_and_own_bots():
    found = simulate(
        "--bot", "knapp.bots:instant", "--against", "instant", "--games", 10, "--without-luck"
    )
    assert found["difference"]["without_luck"]["confidence_interval"] == pytest.approx(
        [0, 0], abs=1e-6
    )


def test_two_bots_meet_the_same_dice_and_their_games_are_written(tmp_path):
    file = tmp_path / "games.jsonl"
    found = simulate(
        "--bot", "hard", "--against", "mybot.py:thrifty", "--games", 60, "--records", file
    )
    games = [read_record(line) for line in file.read_text().splitlines()]
    rolls = [[closed.dice for closed in game.rounds] for game in games]
    totals = [game.sheet(game.colours[0]).score.total for game in games]
    assert rolls[:60] == rolls[60:]
    low, high = found["difference"]["confidence_interval"]
    assert 0 < low < found["difference"]["mean"] < high
    assert found["difference"]["mean"] == pytest.approx(mean(totals[:60]) - mean(totals[60:]))


def test_in_a_hint_the_move_is_the_bots_and_expected_stays_the_champions():
    own, champion = (
        json.loads(knapp("hint", "position.json", "--json", "--bot", bot, cwd=EXAMPLES).stdout)
        for bot in ("mybot:thrifty", "champion")
    )
    assert own["moves"] == champion["moves"]
    assert own["move"] != champion["move"]


@pytest.mark.parametrize(
    ("fault", "cause", "jobs"),
    [
        ("1 / 0", r"raised ZeroDivisionError: division by zero \(bad.py, line 4\)", 2),
        ("Move('A1', 7)", "played 7 in A1, but A1 ", 1),
        ("'b2'", "returned 'b2', not a knapp.Move", 1),
    ],
)
def test_a_fault_comes_with_the_position_and_seed_that_reproduce_it(tmp_path, fault, cause, jobs):
    (tmp_path / "bad.py").write_text(
        "from knapp import Move\ndef bot(position, rng):\n"
        f"    if rng.random() < 0.01:\n        return {fault}\n"
        "    return position.legal_moves()[0]\n"
    )
    options = "--bot", "bad.py:bot", "--games", 400, "--jobs", jobs, "--seed", 1
    line = refusal(knapp("simulate", *options, cwd=tmp_path))
    assert re.search(cause, line)
    command, position = re.search(r"to knapp (hint .*?): (\{.*)", line).groups()
    assert refusal(knapp(*command.split(), stdin=position, cwd=tmp_path)) == line


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("none.py:bot", "cannot load none.py"),
        ("mybot:x", "mybot has no function 'x'"),
        (r"C:\bots\mybot.py", "is not a bot; use"),
    ],
)
def test_a_bot_that_cannot_be_found(name, cause):
    assert cause in refusal(knapp("simulate", "--bot", name, cwd=EXAMPLES))


def test_a_bot_whose_process_dies(tmp_path):
    (tmp_path / "die.py").write_text("import os\ndef bot(position, rng): os._exit(1)")
    assert "died" in refusal(knapp("simulate", "--bot", "die.py:bot", "--jobs", 2, cwd=tmp_path))


def test_the_bots_processes_end_with_a_simulation_that_is_killed(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import multiprocessing, os, time\ndef bot(position, rng):\n"
        "    parent = multiprocessing.parent_process().pid\n"
        "    open(f'{os.getpid()}-{parent}.pid', 'w').close()\n    time.sleep(120)"
    )
    command = [*KNAPP, "simulate", "--bot", "slow.py:bot", "--jobs", "2"]
    with subprocess.Popen(command, cwd=tmp_path) as simulation:
        (mark, *_) = eventually(lambda: list(tmp_path.glob("*.pid")), 120)
        child, parent = (psutil.Process(int(pid)) for pid in mark.stem.split("-"))
        parent.kill()
        simulation.wait()
    eventually(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)
