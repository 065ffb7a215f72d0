import json
import secrets
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from knapp.cli.files import name_of, read_lines
from knapp.cli.options import BotOption, JsonOption
from knapp.formats.position import position_from_json
from knapp.formats.reading import at, parse_json
from knapp.formats.values import move_to_json
from knapp.rules.errors import InvalidValue
from knapp.rules.position import Position

if TYPE_CHECKING:
    from knapp.bots import RatedMove

SHOWN = 5


def hint(
    file: Annotated[str, Argument(help="Positions as JSON, one to a line. - is standard input.")],
    bot: BotOption = "champion",
    seed: Annotated[int | None, Option(help="For the bot's own chances.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Rank the moves of a position."""
    from knapp import bots
    from knapp.arena.players import ask_bot, find_bot
    from knapp.cli.engine import warm_up

    find_bot(bot)
    for position in _positions(file):
        warm_up()
        ranked = bots.rank_moves(position)
        chance = secrets.randbits(32) if seed is None else seed
        move = ranked[0].move if bot == "champion" else ask_bot(bot, position, chance)
        if as_json:
            moves = [{**move_to_json(m), "expected": round(total, 6)} for m, total in ranked]
            print(json.dumps({"move": move_to_json(move), "moves": moves}), flush=True)
        else:
            _show(position, ranked, f"{bot} plays {move}.")


def _positions(file: str) -> Iterator[Position]:
    """Each as soon as it has arrived. In a file, a position may be spread over several lines."""
    text, start = "", 0
    for number, line in enumerate(read_lines(file), 1):
        if not text.strip():
            text, start = "", number if line.strip() else start
        text += line
        # On a pipe the sender may be waiting, so only a lone brace means that more is coming.
        continues = text.count("{") > text.count("}") and (file != "-" or text.split()[0] == "{")
        if text.strip() and not continues:
            yield _position(text, file, start)
            text = ""
    if text.strip():
        yield _position(text, file, start)
    elif not start:
        raise InvalidValue("unreadable", f"{name_of(file)} holds no position")


def _position(text: str, file: str, line: int) -> Position:
    with at(f"{name_of(file)}, line {line}"):
        return position_from_json(parse_json(text))


def _show(position: Position, ranked: "list[RatedMove]", verdict: str) -> None:
    from rich.console import Console
    from rich.table import Table

    from knapp.engine.endgame import EXACT_CELLS
    from knapp.terminal.drawing import draw_dice, draw_sheet

    exact = len(position.sheet.free_cells) <= EXACT_CELLS
    table = Table("", "move", "points now", f"expected{' (exact)' * exact}", "loses", box=None)
    notes: dict[str, str] = {}
    for place, (move, expected) in enumerate(ranked[:SHOWN], 1):
        notes.setdefault(move.cell, f"#{place}")
        loss = f"{ranked[0].expected - expected:.2f}" if place > 1 else ""
        table.add_row(f"#{place}", str(move), f"+{position.points(move)}", f"{expected:.2f}", loss)
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(draw_dice(position.dice, position.colour), end="\n\n")
    console.print(draw_sheet(position.sheet, position.layout, notes), end="\n\n")
    console.print(table, f"\n{verdict}")
