"""Who may ask the coach during a game."""

from dataclasses import replace

from knapp.errors import NotYours
from knapp.rules.colour import Colour
from knapp.rules.position import Position
from knapp.tables.table import Table


def help_allowed(table: Table) -> bool:
    alone = sum(not seat.bot for seat in table.seats) <= 1
    return not table.match and (table.help_for_all or alone)


def allow_help(table: Table, player: str, on: bool) -> Table:
    table.require(player, "set_up")
    return replace(table, help_for_all=on)


def position_for_hint(table: Table, player: str, number: int, colour: Colour) -> Position:
    table.require_own_seat(player, colour)
    game = table.require_open_round(number)
    if not help_allowed(table):
        raise NotYours("help_is_off", "help is not allowed at this table")
    return game.position(colour)


def note_help(table: Table, player: str, number: int, colour: Colour) -> Table:
    position_for_hint(table, player, number, colour)
    return table.with_seat(colour, helped=True)
