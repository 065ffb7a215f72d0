"""Finds five rows of five in a file as people save them, among titles, labels and blank space.

Where more than one reading is possible, it refuses.
"""

import math
import re
from collections.abc import Callable, Sequence

from knapp.formats.rows_text import Row, split_rows
from knapp.rules.errors import InvalidValue
from knapp.rules.grid import SIZE

# Such as B, 2. or Row 2.
_LABEL = re.compile(r"(?:[^\W\d]{3,8}[\s._]*)?([0-5]|\b[a-e])[.:)]?", re.IGNORECASE)
_LABEL_RUNS = ("abcde", "12345", "01234")
# Two letters in a row, or a date.
_WORDS = re.compile(r"[^\W\d_]{2}|\d[-/.]\d{1,2}[-/.]\d")


def find_grid(text: str, is_value: Callable[[str], bool]) -> list[Row]:
    """The 25 fields, with "" for an empty one. `is_value` tells data from a title."""
    rows, header = _take_header(split_rows(text, is_value))
    rows, label_column = _take_row_labels(_drop_captions(rows, is_value))
    if label_column < 0:
        rows = _choose_rows(rows)
    columns = _labelled(header)
    # Between spaces, a header has no field above the row labels, so it does not line up.
    if not columns or min(columns) <= label_column:
        header, columns = [], _choose_columns(rows, label_column + 1)
    # A column with a heading of its own, such as "notes", is not part of the grid.
    aside = {label_column, *columns, *(at for at, heading in enumerate(header) if heading)}
    for number, row in enumerate(rows, 1):
        extra = sum(bool(field) and at not in aside for at, field in enumerate(row))
        if (count := sum(at < len(row) for at in columns) + extra) != SIZE:
            raise _refusal(f"row {number} has {count} cells, not five")
    return [[row[at] for at in columns] for row in rows]


def _refusal(cause: str) -> InvalidValue:
    return InvalidValue("unreadable", cause)


def _labelled(fields: Sequence[str]) -> list[int]:
    """The places of the labels A to E, or 1 to 5, in that order, if all five are there."""
    found = [
        (m[1].lower(), at) for at, field in enumerate(fields) if (m := _LABEL.fullmatch(field))
    ]
    found.sort()
    return [at for _, at in found] if "".join(label for label, _ in found) in _LABEL_RUNS else []


def _take_header(rows: list[Row]) -> tuple[list[Row], Row]:
    """A header stands above the grid, so five more rows follow it."""
    for at, row in enumerate(rows):
        if _labelled(row) and (len(rows) - at > SIZE or not any(map(str.isdigit, row))):
            return rows[:at] + rows[at + 1 :], row
    return rows, []


def _drop_captions(rows: list[Row], is_value: Callable[[str], bool]) -> list[Row]:
    """Drops lines of words above and below the grid."""

    def is_caption(row: Row) -> bool:
        filled = list(filter(None, row))
        words = any(_WORDS.search(field) and not is_value(field) for field in filled)
        labelled = words and len(row) > SIZE and _LABEL.fullmatch(filled[0])
        return words and sum(map(is_value, filled)) < 3 and not labelled

    if len(rows) == SIZE and all(len(row) == SIZE for row in rows):
        return rows  # Words here are a fault in a cell.
    data = [at for at, row in enumerate(rows) if any(row) and not is_caption(row)] or [0]
    # If an empty row would move up into its place, a full line of words is a row gone wrong.
    full = 3 if len(data) < SIZE else math.inf
    return [
        row
        for at, row in enumerate(rows)
        if data[0] <= at <= data[-1]
        or not is_caption(row)
        or (len(row) >= SIZE and sum(map(bool, row)) >= full)
    ]


def _take_row_labels(rows: list[Row]) -> tuple[list[Row], int]:
    """The labels' column is -1 if there are none."""
    filled = [row for row in rows if any(row)]
    if len(filled) != SIZE or min(map(len, filled)) <= SIZE:
        return rows, -1
    for column, fields in enumerate(zip(*filled, strict=False)):
        if order := _labelled(fields):
            if any(any(row[:column]) for row in filled):  # They stand on the right.
                return [[*filled[at][:column], "", *filled[at][column + 1 :]] for at in order], -1
            return [filled[at] for at in order], column
    return rows, -1


def _choose_rows(rows: list[Row]) -> list[Row]:
    rows = [row for row in rows if any(row) or len(row) >= SIZE]
    filled = [at for at, row in enumerate(rows) if any(row)]
    if len(filled) > SIZE > (widest := max(map(len, rows), default=0)):
        raise _refusal(f"there must be five columns, but this has {widest}")
    if not len(filled) <= SIZE <= len(rows):
        found = len(filled) if len(filled) > SIZE else len(rows)
        raise _refusal(f"there must be five rows of five, but this has {found}")
    return [rows[at] for at in _fill_up(filled, range(len(rows)), "rows")]


def _choose_columns(rows: list[Row], first: int) -> list[int]:
    filled = sorted({at for row in rows for at in range(first, len(row)) if row[at]})
    width = max(first + SIZE, *map(len, rows))
    return _fill_up(filled[:SIZE], range(first, width), "columns")


def _fill_up(filled: list[int], places: range, what: str) -> list[int]:
    """An empty line is blank space or five free cells. Where that matters, it must be clear."""
    empty = [at for at in places if at not in filled]
    needed = SIZE - len(filled)
    gaps = {sum(other < at for other in filled) for at in empty}
    if 0 < needed < len(empty) and (len(gaps) > 1 or not filled):
        raise _refusal(f"cannot tell which empty {what} are part of the grid; put . in free cells")
    return sorted(filled + empty[:needed])
