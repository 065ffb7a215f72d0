"""The deals of days and challenges, the entries on them, and each device's daily tries."""

import secrets

from sqlalchemy import Connection, delete, insert, select, update

from knapp.rules.colour import Colour
from knapp.rules.layout import HOUSE_LAYOUT
from knapp.store.codec import decode_rolls
from knapp.store.schema import challenges, daily_tries, days, entries, members
from knapp.tables.errors import NotFound
from knapp.tables.rolls import Deal


class DealRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def drawn_for(self, day: str) -> Deal | None:
        """The first release drew each day's deal, and those days keep theirs."""
        row = self._connection.execute(select(days).where(days.c.day == day)).first()
        return Deal(HOUSE_LAYOUT, Colour(row.colour), decode_rolls(row.rolls), day) if row else None

    def offer_challenge(self, code: str, colour: Colour) -> str:
        """The token hides the table's code, whose record would give the rolls away."""
        same = challenges.c.code == code, challenges.c.colour == colour
        token = self._connection.scalar(select(challenges.c.token).where(*same))
        if token is None:
            token = secrets.token_hex(8)
            row = {"token": token, "code": code, "colour": colour}
            self._connection.execute(insert(challenges), row)
        return str(token)

    def challenger(self, token: str) -> tuple[str, Colour]:
        """The table and the seat that a challenge came from."""
        query = select(challenges.c.code, challenges.c.colour).where(challenges.c.token == token)
        row = self._connection.execute(query).first()
        if row is None:
            raise NotFound("no_such_challenge", "there is no such challenge")
        return row.code, Colour(row.colour)

    def entries(self, occasion: str, device: str | None = None) -> list[str]:
        """Their tables' codes: one device's, or everybody's."""
        query = select(entries.c.code).where(entries.c.occasion == occasion)
        if device:
            query = query.where(members.c.code == entries.c.code, members.c.device == device)
        return list(self._connection.scalars(query))


class TryRows:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of(self, device: str) -> dict[str, bool]:
        """Each day whose first try the device has used, and whether it finished it."""
        query = select(daily_tries).where(daily_tries.c.device == device)
        return {row.day: row.finished for row in self._connection.execute(query)}

    def note(self, device: str, day: str, finished: bool) -> None:
        """A finished try stays finished."""
        same = daily_tries.c.device == device, daily_tries.c.day == day
        either = daily_tries.c.finished | finished
        noted = self._connection.execute(update(daily_tries).where(*same).values(finished=either))
        if not noted.rowcount:
            row = {"device": device, "day": day, "finished": finished}
            self._connection.execute(insert(daily_tries), row)

    def forget(self, device: str, open_days: list[str]) -> None:
        """Ends the streak. A day that can still be played stays used up."""
        own = daily_tries.c.device == device
        past = daily_tries.c.day.not_in(open_days)
        self._connection.execute(delete(daily_tries).where(own, past))
        self._connection.execute(update(daily_tries).where(own).values(finished=False))
