"""Clubs and their members in the database, and what is open in them."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    bindparam,
    delete,
    func,
    insert,
    select,
    union,
    update,
)

from knapp.clubs.club import Club, Member
from knapp.clubs.tally import Duels, Tallies, Tally
from knapp.clubs.view import EndedMatch, UnendedMatch
from knapp.powers import Roster
from knapp.store.direct import Direct
from knapp.store.schema import (
    club_codes,
    club_members,
    club_tables,
    clubs,
    matches,
    standings,
    tables,
)

_OF_CLUB = club_members.c.club == bindparam("id")
_MEMBERS = select(*club_members.c["number", "player", "name", "tallies"]).where(_OF_CLUB)
_DUELS = select(club_members.c.number, club_members.c.duels).where(_OF_CLUB)
_SAVE = update(club_members).where(_OF_CLUB, club_members.c.number == bindparam("member"))
_ROSTER = Direct("""
    SELECT runner, player, club_members.name
    FROM clubs LEFT JOIN club_members ON club = id WHERE id = :id
""")


def _member(row: Row[*tuple[Any, ...]]) -> Member:
    ever, month, monthly = orjson.loads(row.tallies)
    return Member(row.number, row.player, row.name, Tallies(Tally(*ever), month, Tally(*monthly)))


def _json(value: object) -> str:
    return orjson.dumps(value, default=list, option=orjson.OPT_NON_STR_KEYS).decode()


class ClubRows:
    """Whoever changes a club locks it first, and after any match or table."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def find(self, club_id: str, lock: bool = False) -> Club | None:
        query = select(clubs).where(clubs.c.id == club_id)
        row = self._connection.execute(query.with_for_update(key_share=True) if lock else query)
        return next((Club(*found) for found in row.all()), None)

    def roster(self, club_id: str | None) -> Roster | None:
        rows = _ROSTER.rows(self._connection, id=club_id) if club_id else []
        return Roster(rows[0][0], {it: name for _, it, name in rows if it}) if rows else None

    def id_of(self, code: str) -> str | None:
        """Also by a code that it no longer has."""
        query = select(club_codes.c.club).where(club_codes.c.code == code)
        return self._connection.scalars(query).first()

    def of(self, player: str, lock: bool = False) -> list[Club]:
        """Those that the player runs or belongs to."""
        own = union(
            select(clubs.c.id).where(clubs.c.runner == player),
            select(club_members.c.club).where(club_members.c.player == player),
        )
        query = select(clubs).where(clubs.c.id.in_(own)).order_by(clubs.c.id)
        rows = self._connection.execute(query.with_for_update(key_share=True) if lock else query)
        return [Club(*row) for row in rows]

    def add(self, club: Club) -> None:
        self._connection.execute(insert(clubs), asdict(club))
        self._connection.execute(insert(club_codes), {"code": club.code, "club": club.id})

    def save(self, before: Club, after: Club) -> Club:
        self._connection.execute(update(clubs).where(clubs.c.id == after.id), asdict(after))
        if after.code != before.code:
            self._connection.execute(insert(club_codes), {"code": after.code, "club": after.id})
        return after

    def delete(self, club: Club) -> None:
        self._connection.execute(delete(clubs).where(clubs.c.id == club.id))

    def size(self, club: Club) -> int:
        count = select(func.count()).where(_OF_CLUB)
        return int(self._connection.execute(count, {"id": club.id}).scalar_one())

    def members(self, club: Club, *only: ColumnElement[bool]) -> list[Member]:
        query = _MEMBERS.where(*only).order_by(club_members.c.number)
        return [_member(row) for row in self._connection.execute(query, {"id": club.id})]

    def member(self, club: Club, player: str) -> Member | None:
        return next(iter(self.members(club, club_members.c.player == player)), None)

    def add_member(self, club: Club, member: Member) -> None:
        row = {**asdict(member), "club": club.id, "tallies": _json(member.tallies), "duels": "{}"}
        self._connection.execute(insert(club_members), row)

    def save_member(self, club: Club, member: Member) -> None:
        row = {"id": club.id, "member": member.number, "name": member.name}
        self._connection.execute(_SAVE, row)

    def remove(self, club: Club, member: Member) -> None:
        """With their results."""
        row = delete(club_members).where(_OF_CLUB, club_members.c.number == member.number)
        self._connection.execute(row, {"id": club.id})

    def duels(self, club: Club, members: Collection[int]) -> dict[int, Duels]:
        query = _DUELS.where(club_members.c.number.in_(members))
        return {
            number: {int(other): counts for other, counts in orjson.loads(text).items()}
            for number, text in self._connection.execute(query, {"id": club.id})
        }

    def save_sums(self, club: Club, tallies: dict[int, Tallies], duels: dict[int, Duels]) -> None:
        rows = [
            {"id": club.id, "member": n, "tallies": _json(tallies[n]), "duels": _json(duels[n])}
            for n in tallies
        ]
        if rows:
            self._connection.execute(_SAVE, rows)

    def open_tables(self, club: Club, since: float, most: int) -> list[str]:
        """Lobbies first, then by their latest change."""
        query = select(tables.c.code).join(club_tables).where(club_tables.c.club == club.id)
        query = query.where(tables.c.updated_at >= since).limit(most)
        order = tables.c.phase != "lobby", tables.c.updated_at.desc(), tables.c.code
        return list(self._connection.scalars(query.order_by(*order)))

    def ended_matches(self, club: Club, most: int) -> list[EndedMatch]:
        """First those that do not count until their ranking is shown, then the latest."""
        query = select(*matches.c["code", "ended_at", "hidden"]).where(matches.c.club == club.id)
        query = query.where(matches.c.ended_at.is_not(None), matches.c.shown > 0).limit(most)
        order = matches.c.hidden.desc(), matches.c.ended_at.desc(), matches.c.code
        rows = self._connection.execute(query.order_by(*order))
        return [{"code": code, "ended_at": at, "hidden": hidden} for code, at, hidden in rows]

    def open_matches(self, club: Club, player: str, most: int) -> list[UnendedMatch]:
        entries = select(func.count()).where(
            standings.c.match == matches.c.code, ~standings.c.removed
        )
        query = select(
            *matches.c["code", "host", "paced", "shown"],
            entries.scalar_subquery(),
            entries.where(standings.c.player == player).scalar_subquery(),
        ).where(matches.c.club == club.id, matches.c.ended_at.is_(None))
        query = query.order_by(matches.c.updated_at.desc(), matches.c.code).limit(most)
        return [UnendedMatch._make(row) for row in self._connection.execute(query)]
