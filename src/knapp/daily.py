"""The daily game: its deal, and the days that are open."""

from datetime import UTC, datetime
from datetime import date as Date  # noqa: N812
from hashlib import sha256

from knapp.rules.colour import COLOURS
from knapp.rules.dice import Dice
from knapp.rules.errors import InvalidValue
from knapp.rules.game import ROUNDS
from knapp.rules.layout import HOUSE_LAYOUT
from knapp.tables.rolls import Deal


def daily_deal(date: Date | str) -> Deal:
    """The daily game's `layout`, `colour` and 25 `rolls`, for a date or a text like 2026-12-25."""
    # They follow from the date alone, on every server and device, so this must never change.
    try:
        day = Date.fromisoformat(str(date)[:10] if isinstance(date, Date) else date).isoformat()
    except (TypeError, ValueError):
        raise InvalidValue("unreadable", "a day is a date, or a text like 2026-12-25") from None
    digests = (sha256(f"knapp {day} {at}".encode()).hexdigest() for at in range(1 + ROUNDS))
    first, *draws = (int(digest[:12], 16) for digest in digests)
    rolls = tuple(Dice(*(draw // 6**die % 6 + 1 for die in range(5))) for draw in draws)
    return Deal(HOUSE_LAYOUT, COLOURS[first % len(COLOURS)], rolls, day)


def open_days(now: float) -> list[str]:
    """The dates that are today somewhere: clocks run from 12 hours behind UTC to 14 ahead."""
    moments = (datetime.fromtimestamp(now + 3600 * hours, UTC) for hours in (-12, 0, 14))
    return sorted({moment.date().isoformat() for moment in moments})
