"""Moves and rolls."""

from dataclasses import replace
from random import Random

from knapp.rules.colour import Colour
from knapp.rules.dice import Dice
from knapp.rules.move import Move
from knapp.tables.absence import come_back, track_waiting
from knapp.tables.errors import NotNow
from knapp.tables.table import Table


def make_move(
    table: Table, device: str, number: int, colour: Colour, move: Move, seen: Dice | None = None
) -> Table:
    """`seen` is the roll that the move was chosen for, which may have been corrected since."""
    table.require_own_seat(device, colour)
    closed = table.require_game().rounds
    if 1 <= number <= len(closed) and closed[number - 1].moves[colour] == move:
        return table  # A retry whose first answer was lost.
    if seen not in (None, table.require_open_round(number).dice):
        raise NotNow("roll_changed", "the roll has been corrected")
    table = come_back(table, device)
    return replace(table, game=table.require_game().play(colour, move))


def take_back(table: Table, device: str, number: int, colour: Colour) -> Table:
    table.require_own_seat(device, colour)
    table.require_open_round(number)
    table = come_back(table, device)
    return replace(table, game=table.require_game().take_back(colour))


def carry_on(table: Table, rng: Random, now: float) -> Table:
    """What follows any change by itself: the next roll, and the clock on those awaited."""
    game = table.game
    if game and not game.finished and game.open_round is None:
        if not table.real_dice:
            dice = table.rolls[len(game.rounds)] if table.rolls else Dice.roll(rng)
            table = replace(table, game=game.roll(dice))
        elif table.next_roll:
            table = replace(table, game=game.roll(table.next_roll), next_roll=None)
    if game and game.finished and table.finished_at is None:
        table = replace(table, finished_at=int(now))
    return track_waiting(table, now)
