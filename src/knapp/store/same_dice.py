"""Challenges, and the daily game's rolls and first tries."""

import secrets

from sqlalchemy import Connection, delete, insert, select, update

from knapp.rules.colour import Colour
from knapp.rules.dice import Dice
from knapp.store.codec import decode_rolls, encode_rolls
from knapp.store.schema import challenges, days, first_tries, tables
from knapp.tables.errors import NotFound
from knapp.tables.table import Rival


class ChallengeRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def offer(self, rival: Rival) -> str:
        """The token hides the table's code, whose record would give the rolls away."""
        same = challenges.c.code == rival.code, challenges.c.colour == rival.colour
        token = self._connection.scalar(select(challenges.c.token).where(*same))
        if token is None:
            token = secrets.token_hex(8)
            self._connection.execute(insert(challenges), {"token": token, **rival._asdict()})
        return str(token)

    def load(self, token: str) -> Rival:
        query = select(challenges.c.code, challenges.c.colour).where(challenges.c.token == token)
        row = self._connection.execute(query).first()
        if row is None:
            raise NotFound("no_such_challenge", "there is no such challenge")
        return Rival(row.code, Colour(row.colour))


class DailyRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def deal(
        self, day: str, colour: Colour, rolls: tuple[Dice, ...]
    ) -> tuple[Colour, tuple[Dice, ...]]:
        """The day's colour and rolls. Those given become the day's, if it has none yet."""
        row = self._connection.execute(select(days).where(days.c.day == day)).first()
        if row:
            return Colour(row.colour), decode_rolls(row.rolls)
        self._connection.execute(
            insert(days), {"day": day, "colour": colour, "rolls": encode_rolls(rolls)}
        )
        return colour, rolls

    def first_try(self, device: str, day: str) -> str | None:
        """The table's code. It is kept when the table is deleted, so that no later try counts."""
        same = first_tries.c.device == device, first_tries.c.day == day
        code: str | None = self._connection.scalar(select(first_tries.c.code).where(*same))
        return code

    def note_try(self, device: str, day: str, code: str) -> None:
        if self.first_try(device, day) is None:
            self._connection.execute(
                insert(first_tries), {"device": device, "day": day, "code": code}
            )

    def finished_days(self, device: str) -> list[str]:
        query = select(first_tries.c.day).join(tables, tables.c.code == first_tries.c.code)
        done = first_tries.c.device == device, tables.c.phase == "finished"
        return list(self._connection.scalars(query.where(*done)))

    def hand_over(self, old: str, new: str) -> None:
        taken = list(
            self._connection.scalars(select(first_tries.c.day).where(first_tries.c.device == new))
        )
        movable = first_tries.c.device == old, first_tries.c.day.not_in(taken)
        self._connection.execute(update(first_tries).where(*movable).values(device=new))

    def forget(self, device: str) -> None:
        """Drops the tries whose games are gone."""
        gone = ~select(tables.c.code).where(tables.c.code == first_tries.c.code).exists()
        self._connection.execute(delete(first_tries).where(first_tries.c.device == device, gone))
