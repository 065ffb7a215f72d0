"""What a code stands for, and who may look at it."""

from typing import Literal

from knapp.clubs.club import Club
from knapp.errors import NotFound, NotYours
from knapp.matches.match import own_entry
from knapp.matches.view import require_sight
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
        return player in table.members
    if club := _club_at(rows, player, code):
        return belongs(rows, player, club)
    match = player and rows.matches.find(code)
    return bool(match and (match.host == player or rows.matches.entries_of(player, code)))


def belongs(rows: Rows, player: str | None, club: Club) -> bool:
    return player is not None and (player == club.runner or bool(rows.clubs.member(club, player)))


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
    if not belongs(rows, player, club := find_club(rows, player, code)):
        raise NotYours("not_in_club", "that is only for the club's members")
    return club


def look_at(rows: Rows, player: str | None, code: str) -> Table:
    """Anyone with its code may look at a table, unless that would give a match's rolls away."""
    table = rows.tables.load(code)
    if table.match and player not in table.members and (match := rows.matches.find(table.match)):
        require_sight(match, own_entry(rows.matches.entries_of(player, match.code)))
    return table
