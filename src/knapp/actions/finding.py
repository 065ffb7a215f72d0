"""What a code stands for, and who may look at it."""

from typing import Literal

from knapp.clubs.club import Club
from knapp.errors import NotFound
from knapp.matches.entries import require_not_handed_over
from knapp.matches.view import MatchViews, require_sight
from knapp.powers import Roster
from knapp.store.store import Rows
from knapp.tables.table import Table

Kind = Literal["table", "match", "club"]


def kind_of_code(rows: Rows, player: str | None, code: str) -> Kind:
    if rows.tables.find(code):
        return "table"
    if rows.matches.find(code):
        return "match"
    if _club_at(rows, player, code):
        return "club"
    raise NotFound("no_such_code", "nothing has that code")


def takes_part(rows: Rows, player: str | None, code: str) -> bool:
    if table := rows.tables.find(code):
        return table.may(player, "play")
    if club := _club_at(rows, player, code):
        return belongs(rows, player, club)
    return bool(rows.matches.find(code)) and MatchViews(rows.matches.scoreboard(code)).has(player)


def belongs(rows: Rows, player: str | None, club: Club) -> bool:
    return player in roster_of(rows, club)


def roster_of(rows: Rows, club: Club) -> Roster:
    return rows.clubs.roster(club.id) or Roster(club.runner, {})


def _club_at(rows: Rows, player: str | None, code: str, lock: bool = False) -> Club | None:
    """A code that has been replaced still works for those who belong."""
    club_id = rows.clubs.id_of(code)
    club = rows.clubs.find(club_id, lock) if club_id else None
    return club if club and (club.code == code or belongs(rows, player, club)) else None


def find_club(rows: Rows, player: str | None, code: str, lock: bool = False) -> Club:
    if (club := _club_at(rows, player, code, lock)) is None:
        raise NotFound("no_such_club", "no club has that code")
    return club


def own_club(rows: Rows, player: str, code: str) -> Club:
    roster_of(rows, club := find_club(rows, player, code)).require_member(player)
    return club


def look_at(rows: Rows, player: str | None, code: str) -> Table:
    """Anyone with its code may look at a table, unless that would give a match's secrets away."""
    table = rows.tables.load(code)
    require_not_handed_over(table, player)
    if table.match and player not in table.members and rows.matches.find(table.match):
        require_sight(rows.matches.scoreboard(table.match), player, code)
    return table
