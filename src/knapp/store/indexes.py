"""The rows that follow from a table's state, and are written in the same transaction."""

from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from knapp.store.dailies import DailyRows
from knapp.store.deals import TryRows
from knapp.store.schema import club_tables, entries, members
from knapp.tables.table import Table


def indexed_facts(table: Table) -> object:
    """While these stay the same, so do the rows."""
    return table.members, table.deal, table.finished_at is not None and table.seats


def index_table(connection: Connection, table: Table, again: bool = False) -> None:
    if again:
        for index in (members, entries, club_tables) if table.club else (members, entries):
            connection.execute(delete(index).where(index.c.code == table.code))
    connection.execute(insert(members), [_member(connection, table, d) for d in table.members])
    for occasion in table.deal.occasions if table.deal else ():
        connection.execute(insert(entries), {"occasion": occasion, "code": table.code})
    if table.club and table.phase != "finished":
        connection.execute(insert(club_tables), {"code": table.code, "club": table.club})
    if day := table.first_try_of:
        for device in sorted(table.members):
            TryRows(connection).note(device, day, table.phase == "finished")
        if table.phase == "finished":
            DailyRows(connection).note(table, day)


def _member(connection: Connection, table: Table, device: str) -> dict[str, Any]:
    game = table.game if table.phase == "finished" else None
    seats = table.seats_of(device)
    total = game.sheet(seats[0].colour).score.total if game and len(seats) == 1 else None
    listed = game is not None and _takes_the_listing(connection, table, device)
    return {
        "device": device,
        "code": table.code,
        "finished_at": table.finished_at,
        "game_id": table.game_id if listed else None,
        "version": table.version,
        "total": total,
        "counts_as_best": total is not None and table.sets_best,
    }


def _takes_the_listing(connection: Connection, table: Table, device: str) -> bool:
    """Of two copies of a game, the one where it was played has had more versions, and is listed."""
    listed = members.c.device == device, members.c.game_id == table.game_id
    version = connection.scalar(select(members.c.version).where(*listed))
    if version is not None and version < table.version:
        connection.execute(update(members).where(*listed).values(game_id=None))
    return version is None or version < table.version
