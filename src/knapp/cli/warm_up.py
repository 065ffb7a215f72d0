"""Getting the engine ready for a command."""

import sys
from functools import cache

from knapp.engine.cache import is_compiled
from knapp.engine.warm_up import compile_engine


@cache
def warm_up() -> None:
    if not is_compiled():
        print("Compiling the engine. This happens once, and can take a minute.", file=sys.stderr)
    compile_engine()
