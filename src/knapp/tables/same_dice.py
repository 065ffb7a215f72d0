"""Solo games on rolls that others play too: challenges and the daily game."""

from collections.abc import Collection
from dataclasses import replace
from datetime import UTC, date, datetime

from knapp.rules.colour import Colour
from knapp.rules.dice import Dice
from knapp.rules.game import check_name
from knapp.tables import lobby
from knapp.tables.table import Rival, Seat, Table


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
    check_name(name)
    return lobby.start(replace(table, seats=(Seat(colour, name, device),)), device)


def is_today(day: date, now: float) -> bool:
    """Clocks on Earth run from 12 hours behind UTC to 14 ahead."""
    first, last = (datetime.fromtimestamp(now + 3600 * hours, UTC).date() for hours in (-12, 14))
    return first <= day <= last


def streak(finished: Collection[str], today: date) -> int:
    """Days in a row. Today's game may still be to come, so it does not break the run."""
    days = {date.fromisoformat(day).toordinal() for day in finished}
    last = first = today.toordinal() if today.toordinal() in days else today.toordinal() - 1
    while first in days:
        first -= 1
    return last - first
