"""Rolls that are typed in from the dice on the table, and put right when mistyped."""

from dataclasses import replace

from knapp.rules.dice import Dice
from knapp.rules.game import Game
from knapp.tables.errors import NotNow
from knapp.tables.table import Correction, Table


def enter_roll(table: Table, device: str, number: int, dice: Dice) -> Table:
    """Gives a round its roll, or corrects that of the open round or the one just closed."""
    table.require_member(device)
    game = table.require_game()
    if not table.real_dice:
        raise NotNow("server_rolls", "at this table the server rolls the dice")
    if not 1 <= number <= game.round:
        raise NotNow("round_not_open", f"round {number} is not open")
    closed = number <= len(game.rounds)
    entered = game.rounds[number - 1].dice if closed else game.dice
    if entered is None:
        return replace(table, game=game.roll(dice))
    if entered == dice:
        return table
    # A correction reopens the round before it, which must not lead on, step by step, to round 1.
    stepped_back = table.correction is not None and number < table.correction.round
    if number < len(game.rounds) or stepped_back or table.rematch:
        raise NotNow("too_late", f"round {number} can no longer be corrected")
    for seat in table.seats:
        kept = tuple(n for n in seat.stand_in_rounds if n < number)
        table = table.with_seat(seat.colour, stand_in_rounds=kept)
    return replace(
        table,
        game=_first_rounds(game, number - 1).roll(dice),
        next_roll=game.dice if closed else table.next_roll,
        correction=Correction(number, table.version),
        finished_at=None,
    )


def _first_rounds(game: Game, count: int) -> Game:
    earlier = Game.new(game.players, game.layout)
    for closed in game.rounds[:count]:
        earlier = earlier.roll(closed.dice)
        for colour, move in closed.moves.items():
            earlier = earlier.play(colour, move)
    return earlier
