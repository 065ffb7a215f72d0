"""Each player's result in the daily game, kept while the day lasts for its clubs to show."""

import orjson
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from knapp.clubs.club import Club
from knapp.clubs.daily import DailyTotal, FirstTry
from knapp.rules.sheet import Sheet
from knapp.store.schema import club_members, daily_totals


def _of(player: str, day: str) -> ColumnElement[bool]:
    return (daily_totals.c.player == player) & (daily_totals.c.day == day)


class DailyRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def find(self, player: str, day: str) -> FirstTry | None:
        if row := self._connection.execute(select(daily_totals).where(_of(player, day))).first():
            sheet = Sheet(orjson.loads(row.sheet)) if row.sheet else None
            return FirstTry(day, row.game_id, row.finished_at, sheet)
        return None

    def save(self, player: str, tried: FirstTry) -> None:
        row = {"player": player, **tried._asdict()}
        if sheet := tried.sheet:
            numbers, score = orjson.dumps(sheet.numbers).decode(), sheet.score
            row |= {"total": score.total, "link_points": score.link_points, "sheet": numbers}
        self._connection.execute(delete(daily_totals).where(_of(player, tried.day)))
        self._connection.execute(insert(daily_totals), row)

    def in_club(self, club: Club, day: str, sheets: bool) -> list[DailyTotal]:
        query = (
            select(club_members.c.number, *daily_totals.c["total", "link_points", "sheet"])
            .join(daily_totals, daily_totals.c.player == club_members.c.player)
            .where(club_members.c.club == club.id, daily_totals.c.day == day)
            .where(daily_totals.c.total.is_not(None))
            .order_by(club_members.c.number)
        )
        return [
            DailyTotal(number, total, links, Sheet(orjson.loads(sheet)) if sheets else None)
            for number, total, links, sheet in self._connection.execute(query)
        ]

    def forget(self, player: str, until: int) -> None:
        own = update(daily_totals).where(
            daily_totals.c.player == player, daily_totals.c.finished_at <= until
        )
        self._connection.execute(own.values(total=None, link_points=None, sheet=None))

    def delete_before(self, day: str) -> None:
        self._connection.execute(delete(daily_totals).where(daily_totals.c.day < day))
