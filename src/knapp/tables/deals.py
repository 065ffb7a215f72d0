"""Entries: solo games on a deal that others play too. A day has a deal, and so has a challenge."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import UTC, date, datetime
from hashlib import sha256

from knapp.rules.colour import COLOURS, Colour
from knapp.rules.dice import Dice
from knapp.rules.game import ROUNDS, check_name
from knapp.rules.layout import HOUSE_LAYOUT
from knapp.tables import lobby
from knapp.tables.rolls import Deal, Dealt, Rival
from knapp.tables.table import Seat, Table


def daily_deal(day: str) -> Deal:
    """It follows from the date alone, on every server and device, so it must never change."""
    digests = (sha256(f"knapp {day} {at}".encode()).hexdigest() for at in range(1 + ROUNDS))
    first, *draws = (int(digest[:12], 16) for digest in digests)
    rolls = tuple(Dice(*(draw // 6**die % 6 + 1 for die in range(5))) for draw in draws)
    return Deal(HOUSE_LAYOUT, COLOURS[first % len(COLOURS)], rolls, day)


def new_entry(device: str, name: str, dealt: Dealt) -> Table:
    check_name(name)
    seats = (Seat(dealt.deal.colour, name, device),)
    return lobby.start(Table("", device, dealt.deal.layout, seats, rolls=dealt), device)


def rival_at(table: Table, colour: Colour) -> Rival:
    sheet = table.require_finished().sheet(colour)
    (seat,) = (seat for seat in table.seats if seat.colour == colour)
    return Rival(str(table.game_id), seat.name, sheet, seat.helped)


def with_rival(table: Table, rival: Rival) -> Table:
    assert isinstance(table.rolls, Dealt)
    deal = replace(table.rolls.deal, rival=rival)
    return replace(table, rolls=replace(table.rolls, deal=deal))


def as_replay(table: Table) -> Table:
    assert isinstance(table.rolls, Dealt)
    return replace(table, rolls=replace(table.rolls, replay=True))


def by_precedence(entries: Iterable[Table]) -> list[Table]:
    """Of one device's entries on a deal, the first is the one that stands."""

    def rank(entry: Table) -> tuple[int, ...]:
        rounds = len(entry.require_game().rounds)
        return entry.replay, -rounds, entry.finished_at or 0, -entry.version

    return sorted(entries, key=rank)


def open_days(now: float) -> list[str]:
    """The dates that are today somewhere: clocks run from 12 hours behind UTC to 14 ahead."""
    moments = (datetime.fromtimestamp(now + 3600 * hours, UTC) for hours in (-12, 0, 14))
    return sorted({moment.date().isoformat() for moment in moments})


def streak(finished: Collection[str], today: date) -> int:
    """Days in a row. Today's game may still be to come, so it does not break the run."""
    days = {date.fromisoformat(day).toordinal() for day in finished}
    last = first = today.toordinal() if today.toordinal() in days else today.toordinal() - 1
    while first in days:
        first -= 1
    return last - first
