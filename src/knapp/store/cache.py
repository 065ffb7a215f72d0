import logging
from collections.abc import Iterable, Sequence
from functools import cache
from threading import Lock
from typing import Any

from knapp.store.codec import decode
from knapp.tables.table import Table

CAPACITY = 1000


@cache  # Once for each table.
def _report_damage(code: str) -> None:
    logging.getLogger(__name__).exception("table %s cannot be read", code)


class DecodedTables:
    """Spares the replay of a row. An entry counts only if the stored text is the same."""

    def __init__(self) -> None:
        self._entries: dict[str, tuple[str, Table]] = {}
        self._lock = Lock()

    def decode(self, code: str, version: int, state: str) -> Table:
        known_state, table = self._entries.get(code, (None, None))
        if table is None or known_state != state or table.version != version:
            table = decode(code, version, state)
            self.remember(state, table)
        return table

    def decode_all(self, rows: Iterable[Sequence[Any]]) -> list[Table]:
        """Leaves out a damaged row, which must not stop other tables."""
        tables = []
        for code, version, state in rows:
            try:
                tables.append(self.decode(code, version, state))
            except (LookupError, TypeError, ValueError):
                _report_damage(code)
        return tables

    def remember(self, state: str, table: Table) -> None:
        with self._lock:
            self._entries.pop(table.code, None)
            self._entries[table.code] = state, table
            if len(self._entries) > CAPACITY:
                del self._entries[next(iter(self._entries))]
