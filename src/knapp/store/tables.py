"""Tables in the database, and each device's list of them."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from knapp.store.cache import DecodedTables
from knapp.store.codec import encode
from knapp.store.schema import members, tables
from knapp.tables.automatic import due_at
from knapp.tables.errors import NotFound
from knapp.tables.table import Table

_ROW = select(tables.c.code, tables.c.version, tables.c.state)
_LOAD = _ROW.where(tables.c.code == bindparam("code"))
_SAVE = update(tables).where(
    tables.c.code == bindparam("at"), tables.c.version == bindparam("seen")
)


class Overtaken(Exception):
    """Another process changed the table first, so the transaction must start again."""


class TableRows:
    def __init__(self, connection: Connection, cache: DecodedTables, now: float) -> None:
        self._connection = connection
        self._cache = cache
        self._now = now
        self.changed: list[Table] = []

    def find(self, code: str) -> Table | None:
        row = self._connection.execute(_LOAD, {"code": code}).first()
        return self._cache.decode(*row) if row else None

    def load(self, code: str) -> Table:
        table = self.find(code)
        if table is None:
            raise NotFound("no_such_table", "no table has that code")
        return table

    def add(self, table: Table) -> Table:
        self._connection.execute(insert(tables), {"code": table.code, **self._columns(table)})
        self._index(table)
        self.changed.append(table)
        return table

    def save(self, before: Table, after: Table) -> Table:
        """The one way to change a table. One that nobody is left at is deleted."""
        code = before.code
        if after == before:
            return before
        after = replace(after, version=before.version + 1)
        values = {"at": code, "seen": before.version, **self._columns(after)}
        if self._connection.execute(_SAVE, values).rowcount != 1:
            raise Overtaken
        if not after.members:
            self._connection.execute(delete(tables).where(tables.c.code == code))
        elif (after.members, after.phase) != (before.members, before.phase):
            self._connection.execute(delete(members).where(members.c.code == code))
            self._index(after)
        self.changed.append(after)
        return after

    def due(self) -> list[Table]:
        rows = self._connection.execute(_ROW.where(tables.c.due_at <= self._now))
        return [self._cache.decode(*row) for row in rows]

    def codes_of(self, device: str) -> list[str]:
        query = select(members.c.code).where(members.c.device == device).order_by(members.c.code)
        return list(self._connection.scalars(query))

    def under_way(self, device: str, most: int) -> list[Table]:
        query = (
            _ROW.join(members)
            .where(members.c.device == device, tables.c.phase != "finished")
            .order_by(tables.c.updated_at.desc())
            .limit(most)
        )
        return [self._cache.decode(*row) for row in self._connection.execute(query)]

    def best_solo(self, device: str) -> tuple[str, int] | None:
        """The code and total of the game that first reached the device's best."""
        query = (
            select(members.c.code, members.c.solo_total)
            .join(tables)
            .where(members.c.device == device, members.c.solo_total.is_not(None))
            .order_by(members.c.solo_total.desc(), tables.c.updated_at)
        )
        row = self._connection.execute(query.limit(1)).first()
        return (row.code, row.solo_total) if row else None

    def _columns(self, table: Table) -> dict[str, Any]:
        state = encode(table)
        self._cache.remember(state, table)
        return {
            "version": table.version,
            "phase": table.phase,
            "state": state,
            "updated_at": self._now,
            "due_at": due_at(table),
        }

    def _index(self, table: Table) -> None:
        rows = [
            {"device": device, "code": table.code, "solo_total": table.solo_total(device)}
            for device in table.members
        ]
        self._connection.execute(insert(members), rows)
