"""Getting the engine ready for a command."""

import sys
from functools import cache

from knapp import bots
from knapp.engine.cache import is_compiled
from knapp.engine.warm_up import compile_engine
from knapp.rules.errors import InvalidValue
from knapp.rules.levels import Level


@cache
def warm_up() -> None:
    if not is_compiled():
        print("Compiling the engine. This happens once, and can take a minute.", file=sys.stderr)
    compile_engine()


def find_bot(name: str) -> bots.Bot:
    if name not in tuple(Level):
        raise InvalidValue("bad_bot", f"{name!r} is not a bot; use {', '.join(Level)}")
    bot: bots.Bot = getattr(bots, name)
    return bot
