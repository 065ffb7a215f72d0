"""Each member's result in each of a club's games, and today's daily totals."""

import orjson
from sqlalchemy import Connection, delete, insert, select, update

from knapp.rules.sheet import Sheet
from knapp.store.deals import DealRows
from knapp.store.schema import club_members, club_results, daily_totals
from knapp.tables.club import Club
from knapp.tables.club_results import counts_for_its_day, is_daily_game
from knapp.tables.club_view import DailyTotal, RecordKind
from knapp.tables.deals import daily_deal
from knapp.tables.table import Table
from knapp.tables.tally import Result

_RESULT = [club_results.c[name] for name in Result._fields]
_NO_SCORE = {"total": None, "link_points": None}


class ResultRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def swap(self, club: Club, game: str, results: list[Result]) -> list[Result]:
        """Returns those that the game had before."""
        before = self.of_game(club, game)
        if before:
            same = club_results.c.club == club.id, club_results.c.game == game
            self._connection.execute(delete(club_results).where(*same))
        if results:
            rows = [{"club": club.id, "game": game, **result._asdict()} for result in results]
            self._connection.execute(insert(club_results), rows)
        return before

    def of_game(self, club: Club, game: str) -> list[Result]:
        query = select(*_RESULT).where(club_results.c.club == club.id, club_results.c.game == game)
        return [Result(*row) for row in self._connection.execute(query)]

    def games_of(self, club: Club, member: int) -> set[str]:
        own = club_results.c.club == club.id, club_results.c.member == member
        return set(self._connection.scalars(select(club_results.c.game).where(*own)))

    def hand_over(self, club: Club, old: int, new: int) -> None:
        own = club_results.c.club == club.id, club_results.c.member == old
        self._connection.execute(update(club_results).where(*own).values(member=new))

    def erase(self, club: Club, member: int) -> None:
        own = club_results.c.club == club.id, club_results.c.member == member
        blank = {**_NO_SCORE, "margin": None, "erased": True}
        self._connection.execute(update(club_results).where(*own).values(blank))

    def record(self, club: Club, kind: RecordKind) -> Result | None:
        """It belongs to whoever got there first."""
        value, own = club_results.c[kind], club_results.c.club == club.id
        top = select(value).where(own, value.is_not(None)).order_by(value.desc()).limit(1)
        query = select(*_RESULT).where(own, value == top.scalar_subquery().correlate(None))
        rows = self._connection.execute(query).all()  # Sorted here, so that the index is used.
        return min((Result(*row) for row in rows), key=lambda it: (it.at, it.member), default=None)


class DailyRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def note(self, table: Table, day: str) -> None:
        """Takes a finished first try. The same game may come again, but no other."""
        deal = DealRows(self._connection).drawn_for(day) or daily_deal(day)
        if not (is_daily_game(table, deal) and (device := table.seats[0].device)):
            return
        sheet = table.require_game().sheet(deal.colour)
        result = {
            "total": sheet.score.total,
            "link_points": sheet.score.link_points,
            "sheet": orjson.dumps(sheet.numbers).decode(),
        }
        row = {"game_id": table.game_id, **(result if counts_for_its_day(table) else {})}
        if (first := self.game_of(device, day)) is None:
            self._connection.execute(insert(daily_totals), {"device": device, "day": day, **row})
        elif first == table.game_id:
            same = daily_totals.c.device == device, daily_totals.c.day == day
            self._connection.execute(update(daily_totals).where(*same), row)

    def game_of(self, device: str, day: str) -> str | None:
        same = daily_totals.c.device == device, daily_totals.c.day == day
        return self._connection.scalars(select(daily_totals.c.game_id).where(*same)).first()

    def in_club(self, club: Club, day: str, sheets: bool) -> list[DailyTotal]:
        query = (
            select(club_members.c.number, *daily_totals.c["total", "link_points", "sheet"])
            .join(daily_totals, daily_totals.c.device == club_members.c.device)
            .where(club_members.c.club == club.id, daily_totals.c.day == day)
            .where(daily_totals.c.total.is_not(None))
            .order_by(club_members.c.number)
        )
        return [
            DailyTotal(number, total, links, Sheet(orjson.loads(sheet)) if sheets else None)
            for number, total, links, sheet in self._connection.execute(query)
        ]

    def forget(self, device: str) -> None:
        own = update(daily_totals).where(daily_totals.c.device == device)
        self._connection.execute(own.values({**_NO_SCORE, "sheet": None}))

    def delete_before(self, day: str) -> None:
        self._connection.execute(delete(daily_totals).where(daily_totals.c.day < day))
