"""Seats for which the server moves: bots, and stand-ins for absent players."""

from dataclasses import replace

from knapp.rules.levels import Level
from knapp.rules.move import Move
from knapp.rules.position import Position
from knapp.tables.table import Seat, Table

STAND_IN = Level.MEDIUM


def level_of(seat: Seat) -> Level:
    return seat.bot or STAND_IN


def due_seats(table: Table, now: float) -> list[Seat]:
    """The seats for which the server should move now."""
    return [seat for seat, at in _due_times(table) if at <= now]


def due_at(table: Table) -> float | None:
    """When the server next has to move at this table."""
    return min((at for _, at in _due_times(table)), default=None)


def _due_times(table: Table) -> list[tuple[Seat, float]]:
    if all(seat.attended and seat.stand_in_at is None for seat in table.seats):
        return []
    people = [seat for seat in table.seats if not seat.bot]
    if people and not any(seat.attended for seat in people):
        return []  # Bots and stand-ins do not play on once all the people have gone.
    times = [(seat, seat.stand_in_at if seat.attended else 0) for seat in table.waiting_for]
    return [(seat, at) for seat, at in times if at is not None]


def move_for(table: Table, position: Position, move: Move, now: float) -> Table:
    """Plays a move chosen for `position`, unless the seat or the round has moved on since."""
    colour = position.colour
    seat = next((seat for seat in due_seats(table, now) if seat.colour == colour), None)
    if seat is None or (game := table.require_game()).position(colour) != position:
        return table
    if not seat.bot:
        rounds = (*seat.stand_in_rounds, game.round)
        table = table.with_seat(colour, away=True, stand_in_rounds=rounds)
    return replace(table, game=game.play(colour, move))
