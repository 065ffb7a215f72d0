"""A match's results as CSV for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from knapp.matches.match import Scoreboard, ranked

COLUMNS = ("place", "name", "total", "links", "extremes", "rounds", "sums_right", "sums_asked")
_SIGNS = tuple("=+-@'")
_TRUTHS = ("true", "false", "wahr", "falsch", "verdadero", "falso")


def results_csv(scoreboard: Scoreboard, headings: Iterable[str], separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    rows: list[list[object]] = [list(headings)]
    rows += [
        [
            place,
            as_text(it.name),
            it.total,
            it.link_points,
            it.total - it.link_points,
            it.rounds,
            it.sums_right,
            it.sums_asked,
        ]
        for place, it in ranked(scoreboard.standings)
    ]
    width = (
        None if any(it.sums_asked for it in scoreboard.standings) else COLUMNS.index("sums_right")
    )
    writer.writerows(row[:width] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    plain = "".join(c for c in unicodedata.normalize("NFKC", name) if c.isprintable()).strip()
    numeric = any(map(str.isdigit, plain)) and not plain[:1].isalpha()
    risky = numeric or plain.startswith(_SIGNS) or plain.lower() in _TRUTHS
    return f"'{name}" if risky else name
