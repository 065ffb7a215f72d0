"""Bots by name. A name can run code, so it must never come from the network."""

import importlib
import importlib.util
import json
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from random import Random
from types import ModuleType

from knapp import bots
from knapp.formats.position import position_to_json
from knapp.formats.shell import quoted
from knapp.rules.errors import IllegalMove, InvalidValue, KnappError, cut, shown
from knapp.rules.levels import Level
from knapp.rules.move import Move
from knapp.rules.position import Position

Entrant = str | bots.Bot


def name_of(entrant: Entrant) -> str:
    return str(entrant if isinstance(entrant, str) else getattr(entrant, "__name__", entrant))


def is_built_in(entrant: Entrant) -> bool:
    return any(entrant in (level, getattr(bots, level)) for level in Level)


def find_bot(entrant: Entrant) -> bots.Bot:
    if callable(entrant):
        return entrant
    return _find_by_name(str(entrant))


@cache
def _find_by_name(name: str) -> bots.Bot:
    """A level, `module:function` or `file.py:function`."""
    source, _, function = name.rpartition(":")
    if is_built_in(name):
        names = vars(bots)
    elif source and function.isidentifier():  # The colon may be a drive's.
        names = _load(source)
    else:
        choices = f"{', '.join(Level)}, module:name or file.py:name"
        raise InvalidValue("bad_bot", f"{shown(name)} is not a bot; use {choices}")
    bot = names.get(function)
    if not callable(bot):
        raise InvalidValue("bad_bot", f"{cut(source, 200)} has no function {shown(function)}")
    found: bots.Bot = bot
    return found


def ask_bot(entrant: Entrant, position: Position, seed: int) -> Move:
    """Each move has a seed of its own, so that the position and the seed reproduce a fault."""
    bot = find_bot(entrant)
    try:
        with redirect_stdout(sys.stderr):  # A bot's debugging must not end up in our JSON.
            move = bot(position, Random(seed))
    except (Exception, SystemExit) as error:
        raise _fault(entrant, f"raised {_describe(error)}", position, seed) from error
    if not isinstance(move, Move):
        raise _fault(entrant, f"returned {shown(move)}, not a knapp.Move", position, seed)
    try:
        position.play(move)
    except IllegalMove as error:
        raise _fault(entrant, f"played {move}, but {error}", position, seed) from None
    return move


def _load(source: str) -> dict[str, object]:
    is_file = source.lower().endswith(".py")
    try:
        # As when Python runs a script, the bot may import its neighbours.
        sys.path.append(str(Path(source).resolve().parent if is_file else Path.cwd()))
        with redirect_stdout(sys.stderr):
            return vars(_import_file(Path(source)) if is_file else importlib.import_module(source))
    except (Exception, SystemExit) as error:
        cause = f"cannot load {cut(source, 200)}: {_describe(error)}"
        raise InvalidValue("bad_bot", cause) from error


def _import_file(path: Path) -> ModuleType:
    # Under a name of its own, so that a random.py hides no other module.
    loader = SourceFileLoader(f"knapp_bot_{path.stem}", str(path.absolute()))
    spec = importlib.util.spec_from_file_location(loader.name, loader.path, loader=loader)
    assert spec is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def _describe(error: BaseException) -> str:
    ours = str(Path(bots.__file__).parent), "<", str(Path(importlib.__file__).parent)
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)
    ]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {cut(str(error), 500)}{place}"


def _fault(entrant: Entrant, what: str, position: Position, seed: int) -> KnappError:
    if isinstance(entrant, str):
        command = f"knapp hint - --bot {quoted(entrant)} --seed {seed}"
        way = f"give this position to {command}: {json.dumps(position_to_json(position))}"
    else:
        sheet, layout = f"Sheet({position.sheet.numbers})", position.layout
        made = f"Position('{position.colour}', {sheet}, {position.dice}, {layout!r})"
        way = f"call it with {made} and Random({seed})"
    return KnappError("bot_fault", f"{name_of(entrant)} {what}. To repeat it, {way}")
