"""What a code stands for, and who may look at it."""

from typing import Literal

from knapp.store.store import Rows
from knapp.tables.club import Club
from knapp.tables.errors import NotFound, NotYours
from knapp.tables.match_view import own_entry, require_sight
from knapp.tables.table import Table

Kind = Literal["table", "match", "club"]


def kind_of_code(rows: Rows, device: str | None, code: str) -> Kind:
    if rows.tables.find(code):
        return "table"
    if rows.matches.find(code):
        return "match"
    if _club_at(rows, device, code):
        return "club"
    raise NotFound("no_such_code", "nothing has that code")


def takes_part(rows: Rows, device: str | None, code: str) -> bool:
    if table := rows.tables.find(code):
        return device in table.members
    if club := _club_at(rows, device, code):
        return belongs(rows, device, club)
    match = device and rows.matches.find(code)
    return bool(match and (match.host == device or rows.matches.entries_of(device, code)))


def belongs(rows: Rows, device: str | None, club: Club) -> bool:
    return device is not None and (device == club.runner or bool(rows.clubs.member(club, device)))


def _club_at(rows: Rows, device: str | None, code: str, lock: bool = False) -> Club | None:
    """A code that has been replaced still works for those who belong."""
    club_id = rows.clubs.id_of(code)
    club = rows.clubs.find(club_id, lock) if club_id else None
    return club if club and (club.code == code or belongs(rows, device, club)) else None


def find_club(rows: Rows, device: str | None, code: str, lock: bool = False) -> Club:
    if (club := _club_at(rows, device, code, lock)) is None:
        raise NotFound("no_such_club", "no club has that code")
    return club


def own_club(rows: Rows, device: str, code: str) -> Club:
    if not belongs(rows, device, club := find_club(rows, device, code)):
        raise NotYours("not_in_club", "that is only for the club's members")
    return club


def look_at(rows: Rows, device: str | None, code: str) -> Table:
    """Anyone with its code may look at a table, unless that would give a match's rolls away."""
    table = rows.tables.load(code)
    if table.match and device not in table.members and (match := rows.matches.find(table.match)):
        require_sight(match, own_entry(rows.matches.entries_of(device, match.code)))
    return table
