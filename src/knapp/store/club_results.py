"""Each member's result in each of a club's games."""

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from knapp.clubs.club import Club
from knapp.clubs.tally import Result
from knapp.clubs.view import RecordKind
from knapp.store.schema import club_results

_RESULT = [club_results.c[name] for name in Result._fields]


def _of_game(club: Club, game: str) -> ColumnElement[bool]:
    return (club_results.c.club == club.id) & (club_results.c.game == game)


def _of_member(club: Club, member: int) -> ColumnElement[bool]:
    return (club_results.c.club == club.id) & (club_results.c.member == member)


class ResultRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def swap(self, club: Club, game: str, results: list[Result]) -> list[Result]:
        """Returns those that the game had before."""
        before = self.of_game(club, game)
        if before:
            self._connection.execute(delete(club_results).where(_of_game(club, game)))
        if results:
            rows = [{"club": club.id, "game": game, **result._asdict()} for result in results]
            self._connection.execute(insert(club_results), rows)
        return before

    def of_game(self, club: Club, game: str) -> list[Result]:
        query = select(*_RESULT).where(_of_game(club, game))
        return [Result(*row) for row in self._connection.execute(query)]

    def erase(self, club: Club, member: int, until: int) -> list[str]:
        """Gives the games that the member has played since."""
        own, earlier = _of_member(club, member), club_results.c.at <= until
        blank = {"total": None, "link_points": None, "margin": None, "erased": True}
        self._connection.execute(update(club_results).where(own, earlier).values(blank))
        return list(self._connection.scalars(select(club_results.c.game).where(own, ~earlier)))

    def record(self, club: Club, kind: RecordKind) -> Result | None:
        """It belongs to whoever got there first."""
        value, own = club_results.c[kind], club_results.c.club == club.id
        top = select(value).where(own, value.is_not(None)).order_by(value.desc()).limit(1)
        query = select(*_RESULT).where(own, value == top.scalar_subquery().correlate(None))
        rows = self._connection.execute(query).all()  # Sorted here, so that the index is used.
        return min((Result(*row) for row in rows), key=lambda it: (it.at, it.member), default=None)
