"""Tables in the database, and each device's list of them."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from knapp.store.cache import DecodedTables
from knapp.store.codec import encode
from knapp.store.schema import members, tables
from knapp.tables.automatic import due_at
from knapp.tables.errors import NotFound
from knapp.tables.history import fingerprint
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
        elif after.finished_at or before.finished_at or after.members != before.members:
            self._connection.execute(delete(members).where(members.c.code == code))
            self._index(after)
        self.changed.append(after)
        return after

    def due(self) -> list[Table]:
        rows = self._connection.execute(_ROW.where(tables.c.due_at <= self._now))
        return [self._cache.decode(*row) for row in rows]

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
        game = table.game if table.phase == "finished" else None
        rows = []
        for device in table.members:
            seats = table.seats_of(device)
            total = game.sheet(seats[0].colour).score.total if game and len(seats) == 1 else None
            rows.append(
                {
                    "device": device,
                    "code": table.code,
                    "finished_at": table.finished_at,
                    "fingerprint": fingerprint(game) if game else None,
                    "total": total,
                    "counts_as_best": total is not None and table.counts_as_best,
                }
            )
        self._connection.execute(insert(members), rows)
