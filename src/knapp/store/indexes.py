"""The rows that follow from a table's state, and are written in the same transaction."""

from sqlalchemy import Connection, delete, insert

from knapp.store.schema import club_tables, members
from knapp.tables.table import Table


def indexed_facts(table: Table) -> object:
    """While these stay the same, so do the rows."""
    return table.members, table.finished_at


def index_table(connection: Connection, table: Table, before: Table | None = None) -> None:
    # A member who stays at a finished table keeps their row, which knows of the game's copy.
    staying = set[str]()
    if before:
        if before.finished_at == table.finished_at:
            staying = before.members & table.members
        gone = members.c.code == table.code, members.c.player.not_in(staying)
        connection.execute(delete(members).where(*gone))
    row = {"code": table.code, "finished_at": table.finished_at}
    if coming := table.members - staying:
        connection.execute(insert(members), [{**row, "player": player} for player in coming])
    if table.club:
        connection.execute(delete(club_tables).where(club_tables.c.code == table.code))
        if table.phase != "finished":
            connection.execute(insert(club_tables), {"code": table.code, "club": table.club})
