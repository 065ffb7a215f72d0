"""The page's module and weights are committed, so they must keep up with their sources."""

import hashlib
import shutil
import zlib
from pathlib import Path

import pytest

from knapp import engine
from knapp.engine.wasm import MODULE, WEIGHTS
from knapp.engine.wasm.label import hash_sources, label_section
from knapp.engine.wasm.packing import pack
from knapp.engine.weights import load_weights

RENEW = "Run `python -m knapp.engine.wasm`"
ENGINE = Path(engine.__file__).parent


def content_hash(packed):
    """Of what is inside, since each version of zlib deflates in its own way."""
    return hashlib.sha256(zlib.decompress(packed)).hexdigest()


def test_the_module_is_made_from_these_kernels():
    label = label_section()
    assert MODULE.read_bytes()[-len(label) :] == label, RENEW


def test_the_pages_weights_are_made_from_the_shipped_ones():
    assert content_hash(WEIGHTS.read_bytes()) == content_hash(pack(load_weights())), RENEW


@pytest.mark.parametrize(
    ("name", "matters"),
    [("features", True), ("simd", True), ("wasm/compiling", True), ("simulation", False)],
)
def test_only_what_goes_into_the_module_makes_it_old(tmp_path, name, matters):
    copy = shutil.copytree(ENGINE, tmp_path / "engine", ignore=shutil.ignore_patterns("*.bin"))
    with (copy / f"{name}.py").open("a") as file:
        file.write("CHANGED = True\n")
    assert (hash_sources(copy) != hash_sources(ENGINE)) == matters


def test_the_engine_leaves_room_for_the_rest_of_a_3_mb_site():
    assert MODULE.stat().st_size + WEIGHTS.stat().st_size < 2_200_000
