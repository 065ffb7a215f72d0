"""A match's results as CSV for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from knapp.matches.match import Scoreboard, ranked

COLUMNS = ("place", "name", "total", "links", "extremes", "rounds")
_SIGNS = tuple("=+-@'")
_TRUTHS = ("true", "false", "wahr", "falsch", "verdadero", "falso")


def results_csv(scoreboard: Scoreboard, headings: Iterable[str], separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    for place, it in ranked(scoreboard.standings):
        extremes = it.total - it.link_points
        writer.writerow([place, as_text(it.name), it.total, it.link_points, extremes, it.rounds])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    plain = "".join(c for c in unicodedata.normalize("NFKC", name) if c.isprintable()).strip()
    numeric = any(map(str.isdigit, plain)) and not plain[:1].isalpha()
    risky = numeric or plain.startswith(_SIGNS) or plain.lower() in _TRUTHS
    return f"'{name}" if risky else name
