"""A device's games, found through the index of members."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, delete, func, select, update
from sqlalchemy.exc import DBAPIError

from knapp.store.faults import is_damage
from knapp.store.schema import members, tables

_SAVED_AT = select(tables.c.updated_at).where(tables.c.code == members.c.code).scalar_subquery()
_FINISHED = members.c.finished_at.is_not(None)
_LISTED = members.c.game_id.is_not(None)


class Result(NamedTuple):
    """A finished game in which the device had exactly one seat."""

    code: str
    finished_at: int
    total: int
    lost: float | None


def _of(device: str, *columns: Any) -> Select[*tuple[Any, ...]]:
    return select(*(columns or [members.c.code])).where(members.c.device == device)


def _latest_finished(device: str, *columns: Any) -> Select[*tuple[Any, ...]]:
    return _of(device, *columns).where(_LISTED).order_by(members.c.finished_at.desc())


class HistoryRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def codes(self, device: str, finished_only: bool = False) -> list[str]:
        """Also of copies that are not listed. Those under way come first."""
        query = _of(device).order_by(_FINISHED, members.c.code)
        return list(self._connection.scalars(query.where(_FINISHED) if finished_only else query))

    def under_way(self, device: str, most: int) -> list[str]:
        query = _of(device).where(~_FINISHED).limit(most)
        return [row.code for row in self._then_by(_SAVED_AT.desc(), query)]

    def finished(self, device: str, skip: int = 0, most: int | None = None) -> list[str]:
        query = _latest_finished(device).offset(skip).limit(most)
        return [row.code for row in self._then_by(_SAVED_AT.desc(), query)]

    def copies(self, device: str) -> list[tuple[str, str, int]]:
        """Each listed game's id, code, and the version in which its result last changed."""
        query = _of(device, members.c.game_id, members.c.code, members.c.version).where(_LISTED)
        return [tuple(row) for row in self._connection.execute(query.order_by(members.c.game_id))]

    def has(self, device: str, game_id: str | None) -> bool:
        return bool(self._connection.scalar(_of(device).where(members.c.game_id == game_id)))

    def results(self, device: str, most: int) -> list[Result]:
        query = _latest_finished(device, *(members.c[name] for name in Result._fields))
        query = query.where(members.c.total.is_not(None)).limit(most)
        return [Result(*row) for row in self._then_by(_SAVED_AT.desc(), query)]

    def count_and_mean(self, device: str) -> tuple[int, float | None]:
        query = _of(device, func.count(), func.avg(members.c.total)).where(_LISTED)
        count, mean = self._connection.execute(query).one()
        return count, None if mean is None else float(mean)

    def best_solo(self, device: str) -> tuple[str, int] | None:
        """The code and total of the game that first reached the device's best."""
        query = _of(device, members.c.code, members.c.total).where(
            _LISTED, members.c.counts_as_best
        )
        query = query.order_by(members.c.total.desc(), members.c.finished_at).limit(1)
        return next(((row.code, row.total) for row in self._then_by(_SAVED_AT, query)), None)

    def note_lost(self, device: str, code: str, lost: float) -> None:
        row = members.c.device == device, members.c.code == code
        self._connection.execute(update(members).where(*row).values(lost=lost))

    def drop(self, device: str, code: str) -> None:
        """Takes a table that cannot be read off the device's lists."""
        row = members.c.device == device, members.c.code == code
        self._connection.execute(delete(members).where(*row))

    def _then_by(
        self, order: ColumnElement[Any], query: Select[*tuple[Any, ...]]
    ) -> list[Row[*tuple[Any, ...]]]:
        """Breaks ties by `order`, which alone reads `tables`. If that is damaged, does without."""
        try:
            return list(self._connection.execute(query.order_by(order, members.c.code)))
        except DBAPIError as error:
            if not is_damage(error):
                raise
            self._connection.rollback()
            return list(self._connection.execute(query.order_by(members.c.code)))
