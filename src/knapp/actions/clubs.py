"""Founding, joining and running a club, and reading its page."""

import secrets
from dataclasses import replace
from typing import get_args

from knapp.actions.finding import belongs, find_club, own_club
from knapp.actions.tables import free_code
from knapp.store.store import Rows
from knapp.tables import club_view as views
from knapp.tables.club import MOST_CLUBS, MOST_MEMBERS, Club, Member
from knapp.tables.club_view import ClubSummary, ClubView, DayView, DuelView, Invitation, RecordView
from knapp.tables.deals import open_days
from knapp.tables.errors import NotFound, NotNow
from knapp.tables.lobby import require_name

IDLE_SECONDS = 24 * 3600  # After that, a table is no longer listed as open.
MOST_LISTED = 20


def found_club(rows: Rows, device: str, name: str, utc_offset: int) -> ClubView:
    require_name(name)
    _require_room(rows, device)
    club = Club(secrets.token_hex(16), free_code(rows), name, device, utc_offset)
    rows.clubs.add(club)
    return _view(rows, device, club)


def _require_room(rows: Rows, device: str) -> None:
    if len(rows.clubs.of(device)) >= MOST_CLUBS:
        raise NotNow("too_many_clubs", f"a device can be in at most {MOST_CLUBS} clubs")


def read_invitation(rows: Rows, device: str | None, code: str) -> Invitation:
    club = find_club(rows, device, code)
    return {"name": club.name, "members": rows.clubs.size(club)}


def join(rows: Rows, device: str, code: str, name: str) -> ClubView:
    """Joins, or renames a member. The link is enough, also for one who was removed."""
    club = find_club(rows, device, code, lock=True)
    require_name(name)
    if member := rows.clubs.member(club, device):
        rows.clubs.save_member(club, replace(member, name=name))
        return _view(rows, device, club)
    if rows.clubs.size(club) >= MOST_MEMBERS:
        raise NotNow("club_full", f"a club has at most {MOST_MEMBERS} members")
    if not belongs(rows, device, club):
        _require_room(rows, device)
    rows.clubs.admit(club, device, name)
    return _view(rows, device, club)


def leave(rows: Rows, device: str, code: str) -> None:
    """Whoever runs it goes on doing so."""
    club = find_club(rows, device, code, lock=True)
    if member := rows.clubs.member(club, device):
        rows.clubs.remove(club, member)


def _as_runner(rows: Rows, device: str, code: str) -> Club:
    club = find_club(rows, device, code, lock=True)
    club.require_runner(device)
    return club


def rename(rows: Rows, device: str, code: str, name: str) -> ClubView:
    club = _as_runner(rows, device, code)
    require_name(name)
    return _view(rows, device, rows.clubs.save(club, replace(club, name=name)))


def change_link(rows: Rows, device: str, code: str) -> ClubView:
    """If that code has been replaced already, this is a repeat."""
    club = _as_runner(rows, device, code)
    if club.code == code:
        club = rows.clubs.save(club, replace(club, code=free_code(rows)))
    return _view(rows, device, club)


def remove_member(rows: Rows, device: str, code: str, number: int) -> ClubView:
    club = _as_runner(rows, device, code)
    for member in rows.clubs.members(club):
        if member.number == number:
            rows.clubs.remove(club, member)
    return _view(rows, device, club)


def hand_over(rows: Rows, device: str, code: str, number: int) -> None:
    club = _as_runner(rows, device, code)
    heir = _numbered(rows.clubs.members(club), number)
    rows.clubs.save(club, replace(club, runner=heir.device))


def delete_club(rows: Rows, device: str, code: str) -> None:
    """Its tables and matches go on without it."""
    rows.clubs.delete(_as_runner(rows, device, code))


def _numbered(members: list[Member], number: int) -> Member:
    for member in members:
        if member.number == number:
            return member
    raise NotFound("no_such_member", "the club has no such member")


def list_clubs(rows: Rows, device: str) -> list[ClubSummary]:
    return [
        {
            "id": club.id,
            "code": club.code,
            "name": club.name,
            "members": rows.clubs.size(club),
            "open": len(_open_tables(rows, club))
            + len(rows.clubs.open_matches(club, device, MOST_LISTED)),
        }
        for club in sorted(rows.clubs.of(device), key=lambda club: club.name.casefold())
    ]


def read_club(rows: Rows, device: str, code: str, day: str | None) -> ClubView:
    return _view(rows, device, own_club(rows, device, code), day)


def read_head_to_head(rows: Rows, device: str, code: str, number: int) -> list[DuelView]:
    club = own_club(rows, device, code)
    members = rows.clubs.members(club)
    return _duels(rows, club, _numbered(members, number), members)


def _view(rows: Rows, device: str, club: Club, day: str | None = None) -> ClubView:
    """Nothing here grows with the number of games."""
    members, month = rows.clubs.members(club), club.month_at(rows.now)
    by_device = {member.device: member for member in members}
    own = by_device.get(device)
    tables = rows.tables.find_whole(_open_tables(rows, club))
    return {
        "id": club.id,
        "code": club.code,
        "name": club.name,
        "runner": device == club.runner,
        "month": month,
        "members": views.members_view(club, members, device, month),
        "tables": [views.open_table(table, device) for table in tables],
        "matches": [
            {
                "code": match.code,
                "phase": "playing" if match.shown else "lobby",
                "paced": match.paced,
                "host": by_device[match.host].number if match.host in by_device else None,
                "players": match.players,
                "mine": bool(match.entered) or match.host == device,
            }
            for match in rows.clubs.open_matches(club, device, MOST_LISTED)
        ],
        "today": _today(rows, device, club, day or club.day_at(rows.now)),
        "head_to_head": _duels(rows, club, own, members) if own else [],
        "records": _records(rows, club),
    }


def _open_tables(rows: Rows, club: Club) -> list[str]:
    return rows.clubs.open_tables(club, rows.now - IDLE_SECONDS, MOST_LISTED)


def _duels(rows: Rows, club: Club, own: Member, members: list[Member]) -> list[DuelView]:
    return views.duels_view(rows.clubs.duels(club, [own.number]).get(own.number, {}), members)


def _today(rows: Rows, device: str, club: Club, day: str) -> DayView:
    """A sheet gives the rolls away, so it is only for one who has played them."""
    played = rows.dailies.game_of(device, day) is not None
    totals = rows.dailies.in_club(club, day, played) if day in open_days(rows.now) else []
    return {"day": day, "played": played, "totals": views.totals_view(totals)}


def _records(rows: Rows, club: Club) -> list[RecordView]:
    return [
        {"kind": kind, "member": best.member, "value": getattr(best, kind), "at": best.at}
        for kind in get_args(views.RecordKind)
        if (best := rows.results.record(club, kind))
    ]
