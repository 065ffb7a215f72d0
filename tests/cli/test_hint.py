import io
import json
import subprocess
import sys

import pytest

from knapp import KnappError
from knapp.cli.commands.hint import _positions
from tests.support.games import sheet
from tests.support.programs import KNAPP, knapp_here, refusal

POSITION = {
    "colour": "red",
    "sheet": sheet("3 4 5 11 10  4 5 . 12 10  . 4 7 11 4  . 7 6 11 12  3 8 7 6 7").rows,
    "dice": {"red": 4, "blue": 6, "black": 1, "yellow": 2, "green": 4},
}


def test_each_line_is_answered_before_the_next_is_sent():
    command = [*KNAPP, "hint", "-", "--json", "--bot", "greedy"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as hint:
        for _ in range(2):
            print(json.dumps(POSITION), file=hint.stdin, flush=True)
            answer = json.loads(hint.stdout.readline())
            assert answer["move"] == {"cell": "C2", "sum": 8}
            assert answer["moves"][0] == {"cell": "A4", "sum": 10, "expected": 67.175154}
    assert hint.returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_sheet_is_drawn_with_the_best_moves(tmp_path, encoding):
    (path := tmp_path / "position.json").write_bytes(
        f"\n{json.dumps(POSITION, indent=2)}".encode(encoding)
    )
    shown = knapp_here("hint", path).stdout
    assert "4  #1 " in shown
    assert "expected (exact)" in shown
    assert "champion plays 10 in A4." in shown


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"sheet": [[7] * 5] * 5}, "line 1: the sheet is full"),
        ({"sheet": [[None, 13, 7, 7, 7]] * 5}, "B1: 13 is not a sum"),
        ({"dice": {**POSITION["dice"], "blue": 0}}, "the blue die shows 1 to 6"),
        ({"colour": "x" * 900_000}, f"line 1: '{'x' * 17}...{'x' * 17}' is not a colour"),
        ({"layout": ["RRRRR"] * 5}, "red has 25"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(change, cause):
    assert cause in refusal(knapp_here("hint", "-", stdin=json.dumps({**POSITION, **change})))


def test_positions_may_span_lines_and_hold_braces_in_text(tmp_path):
    spread = json.dumps({"note": "}", **POSITION}, indent=1)
    (path := tmp_path / "p.json").write_text(
        f"{spread}\n\n{json.dumps({**POSITION, 'note': '{'})}\n{{}}"
    )
    result = knapp_here("hint", path, "--json")
    assert len(result.stdout.splitlines()) == 2
    assert f'line {spread.count(chr(10)) + 4}: "colour" is missing' in result.stderr


@pytest.mark.parametrize(
    ("start", "line", "cause", "read"),
    [
        (b"{", b"\n", "line 1: no position ends within 1,000 lines or 1 MB. Is a } missing", 1002),
        (b"{\n", b" " * 99_999 + b"\n", "Is a } missing", 1_000_002),
        (b"", b"\n", "line 1001: no position ends within 1,000 lines", 1001),
        (b"", b"x", "is over 1 MB", 1_000_001),
    ],
    ids=["blank lines after a brace", "long lines", "only blank lines", "one line"],
)
def test_an_endless_input_is_refused_near_its_start(monkeypatch, start, line, cause, read):
    source = io.BytesIO(start + line * (3_000_000 // len(line)))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(source))
    with pytest.raises(KnappError, match=cause):
        next(_positions("-"))
    assert source.tell() == read


def test_the_limits_are_for_each_position(tmp_path):
    (path := tmp_path / "p.json").write_text(f"{json.dumps(POSITION)}{' ' * 999}\n\n" * 1100)
    assert len(list(_positions(str(path)))) == 1100
