"""Opening and changing tables. All that happens by itself, such as the next roll, follows here."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import attrgetter
from random import SystemRandom

from knapp.actions.club_sums import count_table
from knapp.actions.finding import own_club
from knapp.codes import new_code
from knapp.rules.layout import Layout
from knapp.store.store import Rows
from knapp.tables import lobby
from knapp.tables.absence import come_back
from knapp.tables.play import carry_on
from knapp.tables.table import Table

Step = Callable[[Table], Table]


def free_code(rows: Rows) -> str:
    """One field on the front page takes every kind of code, so no two kinds may share one."""
    while True:
        code = new_code(SystemRandom())
        if not (rows.tables.find_all([code]) or rows.matches.find(code) or rows.clubs.id_of(code)):
            return code


def add_table(rows: Rows, table: Table) -> Table:
    """Gives the table its code."""
    return rows.tables.add(carry_on(replace(table, code=free_code(rows)), rows.rng, rows.now))


def save_table(rows: Rows, before: Table, after: Table) -> Table:
    return save_tables(rows, [(before, after)])[0]


def save_tables(rows: Rows, pairs: list[tuple[Table, Table]]) -> list[Table]:
    return rows.tables.save_all([(b, carry_on(after, rows.rng, rows.now)) for b, after in pairs])


def change_tables(rows: Rows, steps: list[tuple[str, Step]]) -> list[Table | Exception]:
    """Each step with the code of its table. One that is refused fails alone."""
    to_count: dict[str, Table] = {}

    def advance(step: Step, table: Table) -> Table:
        after = carry_on(step(table), rows.rng, rows.now)
        if after.club and after.finished_at != table.finished_at:
            to_count[after.code] = after
        return after

    outcomes = rows.tables.change_all([(code, partial(advance, step)) for code, step in steps])
    for table in sorted(to_count.values(), key=attrgetter("club")):  # The order of their locks.
        count_table(rows, table)
    return outcomes


def open_lobby(
    rows: Rows, player: str, layout: Layout, real_dice: bool | None, club: str | None = None
) -> Table:
    club = None if club is None else own_club(rows, player, club).id
    table = Table("", player, club=club, roster=rows.clubs.roster(club))
    return add_table(rows, lobby.set_up(table, player, layout, real_dice))


def rematch(rows: Rows, player: str, code: str, wait: bool, unfinished: bool) -> Table:
    """Everyone who asks gets the same table, and has then arrived there.

    `wait` opens a lobby even for one player, and `unfinished` passes over rematches that ended.
    """
    table = rows.tables.load(code)
    table.require(player, "play")
    existing = _following(rows, table)
    while unfinished and existing and existing.phase == "finished":
        if existing.members == table.members:
            table = existing  # The others may still be there, and will be called.
        existing = _following(rows, existing)
    if existing:
        arrived = come_back(existing, player) if existing.phase == "lobby" else existing
        return save_table(rows, existing, arrived)
    table.require(player, "rematch")
    following = add_table(rows, lobby.rematch_of(table, player, wait))
    save_table(rows, table, replace(table, rematch=following.code))
    return following


def _following(rows: Rows, table: Table) -> Table | None:
    return rows.tables.find(table.rematch) if table.rematch else None
