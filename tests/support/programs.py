"""Outside programs that tests need, and our own command."""

import os
import subprocess
import sys

import pytest

KNAPP = [sys.executable, "-m", "knapp"]


def missing(program, install):
    """Under CI this fails, unless KNAPP_TESTS_WITHOUT names the program."""
    message = f"{program} is not installed. Run: {install}"
    excused = os.environ.get("KNAPP_TESTS_WITHOUT", "").split(",")
    if os.environ.get("CI") and program not in excused:
        pytest.fail(message)
    pytest.skip(message)


def knapp(*arguments, stdin=None, env=None, cwd=None):
    return subprocess.run(
        [*KNAPP, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", "LC_ALL": "C", **(env or {})},
        cwd=cwd,
        timeout=300,
    )


def refusal(result):
    """The one line of a command that refused its input."""
    assert result.returncode == 2, result.stderr
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    return line
