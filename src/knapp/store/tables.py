"""Tables in the database."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, delete, func, insert, select

from knapp.errors import NotFound
from knapp.matches.entries import changes_result
from knapp.rules.colour import Colour
from knapp.store.cache import DecodedTables
from knapp.store.clubs import ClubRows
from knapp.store.codec import encode
from knapp.store.direct import CODES, Direct, as_json
from knapp.store.faults import Damaged, Overtaken
from knapp.store.indexes import index_table, indexed_facts
from knapp.store.matches import MatchRows
from knapp.store.schema import challenges, members, tables
from knapp.tables.automatic import due_at
from knapp.tables.table import Table

_ROWS = "SELECT code, version, state FROM tables WHERE code"
_ON_SQLITE = f"{_ROWS} IN (SELECT value FROM json_each(:codes))"
_ON_POSTGRES = f"{_ROWS} = ANY({CODES})"
_LOAD = Direct(f"{_ROWS} = :code")
_LOAD_MANY = Direct(_ON_SQLITE, on_postgres=_ON_POSTGRES)
# Always in one order, so that two processes cannot deadlock. SQLite relies on the version alone.
_LOCK_MANY = Direct(_ON_SQLITE, on_postgres=f"{_ON_POSTGRES} ORDER BY code FOR NO KEY UPDATE")
_SAVE = Direct("""
    UPDATE tables SET version = :version, phase = :phase, state = :state,
        updated_at = :updated_at, due_at = :due_at
    WHERE code = :at AND version = :seen
""")
# The same for PostgreSQL, as one statement however many rows there are.
_SAVE_AT_ONCE = Direct(f"""
    UPDATE tables SET version = new.version, phase = new.phase, state = new.state,
        updated_at = new.updated_at, due_at = new.due_at
    FROM json_to_recordset(CAST(:rows AS json)) AS new(
        at text, seen int, version int, phase text, state text, updated_at float, due_at float)
    WHERE code = ANY({CODES}) AND code = new.at AND tables.version = new.seen
""")


def _present(table: Table | Damaged | None) -> Table:
    if isinstance(table, Damaged):
        raise table
    if table is None:
        raise NotFound("no_such_table", "no table has that code")
    return table


def _successor(before: Table, after: Table) -> Table:
    return before if after == before else replace(after, version=before.version + 1)


def _untouched(lobbies: float, games: float) -> ColumnElement[bool]:
    """Lobbies last saved before the one time, and games before the other."""
    return tables.c.updated_at < case((tables.c.phase == "lobby", lobbies), else_=games)


class TableRows:
    def __init__(
        self,
        connection: Connection,
        cache: DecodedTables,
        matches: MatchRows,
        clubs: ClubRows,
        now: float,
    ) -> None:
        self._matches = matches
        self._clubs = clubs
        self._connection = connection
        self._cache = cache
        self._now = now
        self.changed: list[Table] = []

    def find(self, code: str) -> Table | None:
        rows = _LOAD.rows(self._connection, code=code)
        return self._decode(*rows[0]) if rows else None

    def _decode(self, code: str, version: int, state: str) -> Table:
        table = self._cache.decode(code, version, state)
        return replace(table, roster=self._clubs.roster(table.club)) if table.club else table

    def find_all(self, codes: list[str], lock: bool = False) -> dict[str, Table | Damaged]:
        """In the order given, without those that are gone. Damage to one stops no other."""
        rows = (_LOCK_MANY if lock else _LOAD_MANY).rows(self._connection, codes=as_json(codes))
        found: dict[str, Table | Damaged] = {}
        for code, version, state in rows:
            try:
                found[code] = self._decode(code, version, state)
            except Damaged as damage:
                found[code] = damage
        return {code: found[code] for code in codes if code in found}

    def find_whole(self, codes: list[str], lock: bool = False) -> list[Table]:
        return [t for t in self.find_all(codes, lock).values() if isinstance(t, Table)]

    def load(self, code: str) -> Table:
        return _present(self.find(code))

    def saved_at(self, code: str) -> float | None:
        query = select(tables.c.updated_at).where(tables.c.code == code)
        return self._connection.scalars(query).first()

    def add(self, table: Table) -> Table:
        self._connection.execute(insert(tables), {"code": table.code, **self._columns(table)})
        index_table(self._connection, table)
        self.changed.append(table)
        return table

    def save(self, before: Table, after: Table) -> Table:
        return self.save_all([(before, after)])[0]

    def save_all(self, pairs: list[tuple[Table, Table]]) -> list[Table]:
        pairs = [(before, _successor(before, after)) for before, after in pairs]
        self._save_all(pairs)
        return [after for _, after in pairs]

    def touch(self, table: Table) -> None:
        """A new version, for a change that is not stored in the table itself."""
        self._save_all([(table, replace(table, version=table.version + 1))])

    def change_all(
        self, steps: list[tuple[str, Callable[[Table], Table]]]
    ) -> list[Table | Exception]:
        """Applies each step in turn, with one read and one write for all. A step fails alone."""
        codes = list({code for code, _ in steps})
        if any(map(self._cache.may_be_entry, codes)):
            self._matches.lock_those_of(codes)
        loaded = self.find_all(codes, lock=True)
        current = dict(loaded)
        outcomes: list[Table | Exception] = []
        for code, step in steps:
            try:
                table = _present(current.get(code))
                current[code] = changed = _successor(table, step(table))
                outcomes.append(changed)
            except Exception as error:
                outcomes.append(error)
        whole = [table for table in loaded.values() if isinstance(table, Table)]
        self._save_all([(before, _present(current[before.code])) for before in whole])
        return outcomes

    def challenger(self, token: str) -> tuple[str, Colour]:
        """The table and the seat that one of the first release's challenges came from."""
        query = select(challenges.c.code, challenges.c.colour).where(challenges.c.token == token)
        if (row := self._connection.execute(query).first()) is None:
            raise NotFound("no_such_challenge", "there is no such challenge")
        return row.code, Colour(row.colour)

    def untouched_since(self, lobbies: float, games: float) -> list[str]:
        return list(
            self._connection.scalars(select(tables.c.code).where(_untouched(lobbies, games)))
        )

    def delete_untouched(self, codes: list[str], lobbies: float, games: float) -> None:
        self._connection.execute(
            delete(tables).where(tables.c.code.in_(codes), _untouched(lobbies, games))
        )

    def delete_if_deserted(self, code: str) -> None:
        attended = select(members.c.code).where(members.c.code == code).exists()
        self._connection.execute(delete(tables).where(tables.c.code == code, ~attended))

    def _save_all(self, pairs: list[tuple[Table, Table]]) -> None:
        """The one way to change tables. One that nobody is left at is deleted."""
        pairs = [(before, after) for before, after in pairs if after is not before]
        rows = [{"at": b.code, "seen": b.version, **self._columns(after)} for b, after in pairs]
        if rows and self._update(rows) != len(rows):
            raise Overtaken
        for before, after in pairs:
            if after.match and changes_result(before, after):
                self._matches.save_entry(after)
            if not after.members:
                self._connection.execute(delete(tables).where(tables.c.code == after.code))
            elif indexed_facts(after) != indexed_facts(before):
                index_table(self._connection, after, before)
            self.changed.append(after)

    def _update(self, rows: list[dict[str, Any]]) -> int:
        if len(rows) == 1 or self._connection.dialect.name == "sqlite":
            return sum(_SAVE.count(self._connection, **row) for row in rows)
        codes = as_json([row["at"] for row in rows])
        return _SAVE_AT_ONCE.count(self._connection, rows=as_json(rows), codes=codes)

    def any_shared_since(self, since: float) -> bool:
        """Whether several players have had a lobby or a game going since then."""
        query = select(members.c.code).join(tables).where(members.c.finished_at.is_(None))
        query = query.where(tables.c.updated_at >= since).group_by(members.c.code)
        return self._connection.scalar(query.having(func.count() > 1).limit(1)) is not None

    def due(self) -> list[str]:
        return list(
            self._connection.scalars(select(tables.c.code).where(tables.c.due_at <= self._now))
        )

    def _columns(self, table: Table) -> dict[str, Any]:
        state = encode(table)
        self._cache.remember(state, table)
        return {
            "version": table.version,
            # A stopped entry will never finish, so it expires as early as an abandoned lobby.
            "phase": "lobby" if table.stopped else table.phase,
            "state": state,
            "updated_at": self._now,
            "due_at": due_at(table),
        }
