import os
import subprocess
import sys
from pathlib import Path

import pytest

import knapp


def python(script, **env):
    return subprocess.check_output(
        [sys.executable, "-c", script], env={**os.environ, **env}, text=True
    )


def test_a_new_process_compiles_nothing_and_the_cache_is_outside_the_package():
    hits, misses, folder = python(
        "from knapp.engine.warm_up import *; compile_engine(); s = judge_board.stats;"
        "print(len(s.cache_hits), len(s.cache_misses), s.cache_path)"
    ).split(maxsplit=2)
    assert (hits, misses) == ("1", "0")
    assert not Path(folder).is_relative_to(Path(knapp.__file__).parent)


def test_with_nowhere_to_cache_the_engine_still_loads():
    script = "import knapp.bots; from knapp.engine.cache import *; print(cache_folder().is_dir())"
    assert python(script, KNAPP_CACHE_DIR=f"{__file__}/below-a-file").strip() == "True"


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        ("nbi", lambda data: b""),
        ("nbi", lambda data: data[:-60]),
        ("nbc", lambda data: b""),
        ("nbc", lambda data: data[:200] + bytes(600) + data[800:]),
    ],
)
def test_a_damaged_file_is_compiled_again(tmp_path, kind, damage):
    (tmp_path / "tiny.py").write_text(
        "from knapp.engine.jit import entry\n@entry\ndef double(n): return 2 * n"
    )
    script = "from tiny import double; print(double(21), len(double.stats.cache_hits))"
    env = {"KNAPP_CACHE_DIR": str(tmp_path), "PYTHONPATH": str(tmp_path)}
    python(script, **env)
    (file,) = tmp_path.rglob(f"*.{kind}")
    file.write_bytes(damage(file.read_bytes()))
    assert [python(script, **env).split() for _ in range(2)] == [["42", "0"], ["42", "1"]]
