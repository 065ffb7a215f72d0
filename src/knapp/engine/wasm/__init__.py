"""The engine for the page: the same kernels as WebAssembly, and smaller weights."""

from pathlib import Path

_FOLDER = Path(__file__).parents[2] / "page" / "app"
MODULE = _FOLDER / "kernels.wasm"
WEIGHTS = _FOLDER / "weights.bin"
