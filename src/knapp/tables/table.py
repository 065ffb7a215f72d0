"""A table and its seats. Devices appear as ids, and times as Unix seconds."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from knapp.rules.colour import Colour
from knapp.rules.dice import Dice
from knapp.rules.game import Game
from knapp.rules.layout import HOUSE_LAYOUT, Layout
from knapp.rules.levels import Level
from knapp.tables.errors import NotNow, NotYours

Phase = Literal["lobby", "playing", "finished"]


class Claim(NamedTuple):
    """A device's request to be given a seat."""

    id: int
    device: str


class Correction(NamedTuple):
    """The latest corrected roll. A new id tells the pages to say so."""

    round: int
    id: int


class Rival(NamedTuple):
    """The finished seat that a challenge came from."""

    code: str
    colour: Colour


@dataclass(frozen=True, slots=True)
class Seat:
    colour: Colour
    name: str
    device: str | None
    claim: Claim | None = None
    # An absence runs through these three in turn.
    awaited_since: float | None = None
    stand_in_at: float | None = None
    away: bool = False
    stand_in_rounds: tuple[int, ...] = ()
    bot: Level | None = None
    helped: bool = False

    @property
    def attended(self) -> bool:
        """A person makes this seat's moves."""
        return self.device is not None and not self.away


@dataclass(frozen=True, slots=True)
class Table:
    code: str
    host: str | None
    layout: Layout = HOUSE_LAYOUT
    seats: tuple[Seat, ...] = ()
    game: Game | None = None
    rematch: str | None = None
    version: int = 1
    first: Colour | None = None
    help_for_all: bool = False
    finished_at: int | None = None
    # The daily game and challenges have their rolls beforehand. In a replay they may be known.
    rolls: tuple[Dice, ...] | None = None
    day: str | None = None
    rival: Rival | None = None
    replay: bool = False
    real_dice: bool = False
    correction: Correction | None = None
    next_roll: Dice | None = None  # Already typed in when the round before it was corrected.

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return "lobby"
        return "finished" if self.game.finished else "playing"

    @property
    def members(self) -> set[str]:
        """The host and every seated device."""
        return {device for device in (self.host, *(s.device for s in self.seats)) if device}

    @property
    def waiting_for(self) -> list[Seat]:
        colours = self.game.waiting_for if self.game else ()
        return [seat for seat in self.seats if seat.colour in colours]

    def seat(self, colour: Colour) -> Seat | None:
        return next((seat for seat in self.seats if seat.colour == colour), None)

    def seats_of(self, device: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.device == device]

    @property
    def counts_as_best(self) -> bool:
        """Only an unaided solo game on the server's fresh dice sets a personal best."""
        return len(self.seats) == 1 and not (self.seats[0].helped or self.replay or self.real_dice)

    def with_seat(self, colour: Colour, **changes: Any) -> "Table":
        seats = tuple(replace(s, **changes) if s.colour == colour else s for s in self.seats)
        return replace(self, seats=seats)

    def require_own_seat(self, device: str, colour: Colour) -> Seat:
        seat = self.seat(colour)
        if seat is None or seat.device != device:
            raise NotYours("not_your_seat", f"this device does not hold the {colour} seat")
        return seat

    def require_member(self, device: str) -> None:
        if device not in self.members:
            raise NotYours("not_at_table", "only the host or a seated player can do that")

    def require_host(self, device: str) -> None:
        if device != self.host:
            raise NotYours("not_host", "only the host can do that")

    def require_finished(self) -> Game:
        if self.game is None or not self.game.finished:
            raise NotNow("not_finished", "the game is not over")
        return self.game

    def require_lobby(self) -> None:
        if self.game:
            raise NotNow("already_started", "the game has already started")

    def require_game(self) -> Game:
        if self.game is None:
            raise NotNow("not_started", "the game has not started")
        return self.game

    def require_open_round(self, number: int) -> Game:
        game = self.require_game()
        if 1 <= number <= len(game.rounds):
            raise NotNow("round_closed", f"round {number} has closed")
        if number != game.round or game.open_round is None:
            raise NotNow("round_not_open", f"round {number} is not open")
        return game
