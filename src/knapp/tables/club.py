"""A club: people who keep their results together. Its code is the invitation, and can change."""

from dataclasses import dataclass
from datetime import UTC, datetime

from knapp.tables.errors import NotYours
from knapp.tables.tally import Tallies

MOST_MEMBERS = 500
MOST_CLUBS = 50  # That one player runs or belongs to.


@dataclass(frozen=True)
class Club:
    id: str
    code: str
    name: str
    runner: str  # The player who runs it, and need not be a member.
    utc_offset: int = 0  # In minutes. It says when the club's months begin.
    joined: int = 0  # The latest member's number. No number is used twice.

    def day_at(self, moment: float) -> str:
        return datetime.fromtimestamp(moment + 60 * self.utc_offset, UTC).date().isoformat()

    def month_at(self, moment: float) -> str:
        return self.day_at(moment)[:7]

    def require_runner(self, player: str) -> None:
        if player != self.runner:
            raise NotYours("not_runner", "only whoever runs the club can do that")


@dataclass(frozen=True)
class Member:
    number: int
    player: str
    name: str
    tallies: Tallies
