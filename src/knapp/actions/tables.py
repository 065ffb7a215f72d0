"""Opening and changing tables. All that happens by itself, such as the next roll, follows here."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import SystemRandom

from knapp.rules.layout import Layout
from knapp.store.store import Rows
from knapp.tables import lobby
from knapp.tables.absence import come_back
from knapp.tables.codes import new_code
from knapp.tables.play import carry_on
from knapp.tables.table import Table

Step = Callable[[Table], Table]

RANDOM = SystemRandom()


def free_code(rows: Rows) -> str:
    """One field on the front page takes every kind of code, so no two kinds may share one."""
    while rows.tables.find_all([code := new_code(RANDOM)]) or rows.matches.find(code):
        pass
    return code


def add_table(rows: Rows, table: Table) -> Table:
    """Gives the table its code."""
    return rows.tables.add(carry_on(replace(table, code=free_code(rows)), RANDOM, rows.now))


def save_table(rows: Rows, before: Table, after: Table) -> Table:
    return save_tables(rows, [(before, after)])[0]


def save_tables(rows: Rows, pairs: list[tuple[Table, Table]]) -> list[Table]:
    return rows.tables.save_all([(b, carry_on(after, RANDOM, rows.now)) for b, after in pairs])


def change_tables(rows: Rows, steps: list[tuple[str, Step]]) -> list[Table | Exception]:
    """Each step with the code of its table. One that is refused fails alone."""

    def advance(step: Step, table: Table) -> Table:
        return carry_on(step(table), RANDOM, rows.now)

    return rows.tables.change_all([(code, partial(advance, step)) for code, step in steps])


def open_lobby(rows: Rows, device: str, layout: Layout, real_dice: bool | None) -> Table:
    return add_table(rows, lobby.set_up(Table("", device), device, layout, real_dice))


def rematch(rows: Rows, device: str, code: str, wait: bool, unfinished: bool) -> Table:
    """Everyone who asks gets the same table, and has then arrived there."""
    table = rows.tables.load(code)
    table.require_member(device)
    existing = _following(rows, table)
    while unfinished and existing and existing.phase == "finished":
        if existing.members == table.members:
            table = existing  # The others may still be there, and will be called.
        existing = _following(rows, existing)
    if existing:
        arrived = come_back(existing, device) if existing.phase == "lobby" else existing
        return save_table(rows, existing, arrived)
    following = add_table(rows, lobby.rematch_of(table, device, wait))
    save_table(rows, table, replace(table, rematch=following.code))
    return following


def _following(rows: Rows, table: Table) -> Table | None:
    return rows.tables.find(table.rematch) if table.rematch else None
