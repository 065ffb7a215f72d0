"""A device's games, found through the index of members."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, func, select, update

from knapp.store.cache import DecodedTables
from knapp.store.schema import members, tables
from knapp.tables.table import Table


class Result(NamedTuple):
    """A finished game in which the device had exactly one seat."""

    code: str
    finished_at: int
    total: int
    lost: float | None


class HistoryRows:
    def __init__(self, connection: Connection, cache: DecodedTables) -> None:
        self._connection = connection
        self._cache = cache

    def codes(self, device: str, finished_only: bool = False) -> list[str]:
        query = (self._finished if finished_only else self._of)(device, members.c.code)
        return list(self._connection.scalars(query.order_by(None).order_by(members.c.code)))

    def under_way(self, device: str, most: int) -> list[Table]:
        query = self._of(device).where(members.c.finished_at.is_(None))
        return self._tables(query.order_by(tables.c.updated_at.desc()).limit(most))

    def finished(self, device: str, skip: int = 0, most: int | None = None) -> list[Table]:
        return self._tables(self._finished(device).offset(skip).limit(most))

    def fingerprints(self, device: str) -> set[str]:
        return set(self._connection.scalars(self._finished(device, members.c.fingerprint)))

    def results(self, device: str, most: int) -> list[Result]:
        query = self._finished(device, *(members.c[name] for name in Result._fields))
        rows = self._connection.execute(query.where(members.c.total.is_not(None)).limit(most))
        return [Result(*row) for row in rows]

    def count_and_mean(self, device: str) -> tuple[int, float | None]:
        query = self._finished(device, func.count(), func.avg(members.c.total)).order_by(None)
        count, mean = self._connection.execute(query).one()
        return count, None if mean is None else float(mean)

    def best_solo(self, device: str) -> tuple[str, int] | None:
        """The code and total of the game that first reached the device's best."""
        query = self._of(device, members.c.code, members.c.total).where(members.c.counts_as_best)
        order = members.c.total.desc(), members.c.finished_at, tables.c.updated_at
        row = self._connection.execute(query.order_by(*order).limit(1)).first()
        return (row.code, row.total) if row else None

    def note_lost(self, device: str, code: str, lost: float) -> None:
        row = members.c.device == device, members.c.code == code
        self._connection.execute(update(members).where(*row).values(lost=lost))

    def _of(self, device: str, *columns: Any) -> Select[*tuple[Any, ...]]:
        columns = columns or (tables.c.code, tables.c.version, tables.c.state)
        return select(*columns).select_from(members.join(tables)).where(members.c.device == device)

    def _finished(self, device: str, *columns: Any) -> Select[*tuple[Any, ...]]:
        """Latest first."""
        query = self._of(device, *columns).where(members.c.finished_at.is_not(None))
        return query.order_by(
            members.c.finished_at.desc(), tables.c.updated_at.desc(), members.c.code
        )

    def _tables(self, query: Select[*tuple[Any, ...]]) -> list[Table]:
        return self._cache.decode_all(self._connection.execute(query).all())
