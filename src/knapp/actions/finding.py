"""What a code stands for, and who may look at it."""

from typing import Literal

from knapp.store.store import Rows
from knapp.tables.errors import NotFound
from knapp.tables.match_view import own_entry, require_sight
from knapp.tables.table import Table

Kind = Literal["table", "match"]


def kind_of_code(rows: Rows, code: str) -> Kind:
    if rows.tables.find(code):
        return "table"
    if rows.matches.find(code):
        return "match"
    raise NotFound("no_such_code", "nothing has that code")


def takes_part(rows: Rows, device: str | None, code: str) -> bool:
    if table := rows.tables.find(code):
        return device in table.members
    match = device and rows.matches.find(code)
    return bool(match and (match.host == device or rows.matches.entries_of(device, code)))


def look_at(rows: Rows, device: str | None, code: str) -> Table:
    """Anyone with its code may look at a table, unless that would give a match's rolls away."""
    table = rows.tables.load(code)
    if table.match and device not in table.members and (match := rows.matches.find(table.match)):
        require_sight(match, own_entry(rows.matches.entries_of(device, match.code)))
    return table
