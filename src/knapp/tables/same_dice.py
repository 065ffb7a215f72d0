"""Solo games on rolls that others play too: challenges and the daily game."""

from collections.abc import Collection
from datetime import UTC, date, datetime

from knapp.rules.colour import Colour
from knapp.rules.dice import Dice
from knapp.tables import lobby
from knapp.tables.errors import NotNow
from knapp.tables.table import Rival, Table


def challenge_table(code: str, device: str, name: str, source: Table, colour: Colour) -> Table:
    rolls = tuple(closed.dice for closed in source.require_finished().rounds)
    rival = Rival(source.code, colour)
    return _solo(
        Table(code, device, source.layout, rolls=rolls, rival=rival, replay=True),
        device,
        name,
        colour,
    )


def daily_table(
    code: str,
    device: str,
    name: str,
    day: date,
    colour: Colour,
    rolls: tuple[Dice, ...],
    again: bool,
) -> Table:
    table = Table(code, device, rolls=rolls, day=day.isoformat(), replay=again)
    return _solo(table, device, name, colour)


def _solo(table: Table, device: str, name: str, colour: Colour) -> Table:
    return lobby.start(lobby.take_seat(table, device, colour, name), device)


def require_today(day: date, now: float) -> None:
    """Clocks on Earth run from 12 hours behind UTC to 14 ahead."""
    first, last = (datetime.fromtimestamp(now + 3600 * hours, UTC).date() for hours in (-12, 14))
    if not first <= day <= last:
        raise NotNow("not_today", f"{day} is not today anywhere on Earth")


def streak(finished: Collection[str], today: date) -> int:
    """Days in a row. Today's game may still be to come, so it does not break the run."""
    days = {date.fromisoformat(day).toordinal() for day in finished}
    last = first = today.toordinal() if today.toordinal() in days else today.toordinal() - 1
    while first in days:
        first -= 1
    return last - first
