from threading import Lock

from knapp.store.codec import decode
from knapp.tables.table import Table

CAPACITY = 1000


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

    def remember(self, state: str, table: Table) -> None:
        with self._lock:
            self._entries.pop(table.code, None)
            self._entries[table.code] = state, table
            if len(self._entries) > CAPACITY:
                del self._entries[next(iter(self._entries))]
