"""Each player's result in the daily game, kept while the day lasts for its clubs to show."""

import orjson
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from knapp.rules.sheet import Sheet
from knapp.store.schema import club_members, daily_totals
from knapp.tables.club import Club
from knapp.tables.club_view import DailyTotal
from knapp.tables.table import Table


def _of(player: str, day: str) -> ColumnElement[bool]:
    return (daily_totals.c.player == player) & (daily_totals.c.day == day)


class DailyRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def note(self, player: str, day: str, game: Table, sheet: Sheet | None) -> None:
        """Unless another was finished before it. Without a sheet, it only keeps later ones out."""
        first = self._connection.execute(select(daily_totals).where(_of(player, day))).first()
        again = first and first.game_id == game.game_id and first.total is None
        if first and not again and first.finished_at <= game.finished_at:
            return
        row = {
            "player": player,
            "day": day,
            "game_id": game.game_id,
            "finished_at": game.finished_at,
        }
        if sheet:
            numbers, score = orjson.dumps(sheet.numbers).decode(), sheet.score
            row |= {"total": score.total, "link_points": score.link_points, "sheet": numbers}
        self._connection.execute(delete(daily_totals).where(_of(player, day)))
        self._connection.execute(insert(daily_totals), row)

    def game_of(self, player: str, day: str) -> str | None:
        query = select(daily_totals.c.game_id).where(_of(player, day))
        return self._connection.scalars(query).first()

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
