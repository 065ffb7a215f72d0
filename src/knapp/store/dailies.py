"""Each device's result in the daily game, kept while the day lasts for its clubs to show."""

import orjson
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from knapp.rules.sheet import Sheet
from knapp.store.deals import DealRows
from knapp.store.schema import club_members, daily_totals
from knapp.tables.club import Club
from knapp.tables.club_results import counts_for_its_day, is_daily_game
from knapp.tables.club_view import DailyTotal
from knapp.tables.deals import daily_deal
from knapp.tables.table import Table


def _of(device: str, day: str) -> ColumnElement[bool]:
    return (daily_totals.c.device == device) & (daily_totals.c.day == day)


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
            self._connection.execute(update(daily_totals).where(_of(device, day)), row)

    def game_of(self, device: str, day: str) -> str | None:
        query = select(daily_totals.c.game_id).where(_of(device, day))
        return self._connection.scalars(query).first()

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
        self._connection.execute(own.values(total=None, link_points=None, sheet=None))

    def delete_before(self, day: str) -> None:
        self._connection.execute(delete(daily_totals).where(daily_totals.c.day < day))
