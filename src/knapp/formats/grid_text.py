"""Finds five rows of five in a file as people save them, among titles, labels and blank space.

Where more than one reading is possible, it refuses.
"""

import csv
import re
from collections.abc import Callable, Sequence

from knapp.rules.errors import InvalidValue
from knapp.rules.grid import SIZE

Row = list[str]

_SEPARATORS = "\t;|,"  # A comma comes last, because it may be a decimal mark.
_RULE = re.compile(r"[\s|:+=_-]*(--|==|__|:-|-:)[\s|:+=_-]*|\s*```\w*\s*")
_LABEL = re.compile(r"(?:[^\W\d]{3,}[\s._]*)?([0-5]|\b[a-e])(?:\.0|[.:)])?", re.IGNORECASE)
_LABEL_RUNS = ("abcde", "12345", "01234")
_QUOTES = "\"'“”„‘’`*"


def find_grid(text: str, is_value: Callable[[str], bool]) -> list[Row]:
    """The 25 fields, trimmed, with "" for an empty one. `is_value` tells data from a title."""
    rows = _split(text, is_value)
    rows, columns = _take_header(rows)
    rows = _drop_captions(rows, is_value)
    rows, label_column = _take_row_labels(rows)
    if label_column is None:
        rows = _choose_rows(rows)
    first = 0 if label_column is None else label_column + 1
    if columns is None or columns[0] < first:
        columns = _choose_columns(rows, first)
    for number, row in enumerate(rows, 1):
        extra = [
            field for at, field in enumerate(row) if field and at >= first and at not in columns
        ]
        count = sum(at < len(row) for at in columns) + len(extra)
        if count != SIZE:
            raise _refusal(f"row {number} has {count} cells, not five")
    return [[row[at] for at in columns] for row in rows]


def _refusal(cause: str) -> InvalidValue:
    return InvalidValue("unreadable", cause)


def _split(text: str, is_value: Callable[[str], bool]) -> list[Row]:
    lines = [
        line
        for line in re.split(r"[\r\n]+", text.rstrip("\x1a"))
        if (line.strip() or "\t" in line)
        and not _RULE.fullmatch(line)
        and not line.lstrip(' "').lower().startswith(("# ", "##", "sep="))
    ]
    separator = max(_SEPARATORS, key=lambda s: min(SIZE, sum(line.count(s) > 2 for line in lines)))
    if sum(line.count(separator) > 2 for line in lines) < 3:
        return [_split_at_spaces(line, is_value) for line in lines if line.strip()]
    if separator == "|" and all(line.lstrip().startswith("|") for line in lines if "|" in line):
        # Markdown's outer bars are a frame, if there is room for five cells within them.
        framed = all(
            line.count("|") >= SIZE + line.rstrip().endswith("|") for line in lines if "|" in line
        )
        lines = [
            line.strip().removeprefix("|").removesuffix("|") if framed else line for line in lines
        ]
    try:
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines
        ]
    except csv.Error as error:
        raise _refusal(f"this is not a table: {error}") from None
    return [[_trim(field) for field in row] for row in rows]


def _split_at_spaces(line: str, is_value: Callable[[str], bool]) -> Row:
    fields = [_trim(field) for field in line.split()]
    letters = [*fields[-1]]
    # A layout's row may be run together: RBKYG.
    if len(fields) <= 2 and fields[-1].isalpha() and not is_value(fields[-1]):
        return fields[:-1] + letters if sum(map(is_value, letters)) >= 4 else fields
    return fields


def _trim(field: str) -> str:
    return field.replace("\u200b", "").strip().strip(_QUOTES).strip()


def _are_labels(fields: Sequence[str]) -> bool:
    found = [_LABEL.fullmatch(field) for field in fields]
    return all(found) and "".join(match[1].lower() for match in found if match) in _LABEL_RUNS


def _take_header(rows: list[Row]) -> tuple[list[Row], list[int] | None]:
    """Drops a row of column labels, and says which fields they stand over."""
    for at, row in enumerate(rows):
        filled = [place for place, field in enumerate(row) if field]
        labels = filled[-SIZE:]
        if len(filled) <= SIZE + 1 and _are_labels([row[place] for place in labels]):
            return rows[:at] + rows[at + 1 :], labels
    return rows, None


def _drop_captions(rows: list[Row], is_value: Callable[[str], bool]) -> list[Row]:
    """Drops lines of words above and below the grid."""

    def is_caption(row: Row) -> bool:
        values = sum(is_value(field) for field in row if field)
        words = any(re.search(r"[^\W\d_]{2}|\d[-/.]\d+[-/.]\d", f) and not is_value(f) for f in row)
        labelled = bool(_LABEL.fullmatch(next(filter(None, row), ""))) and len(row) > SIZE
        return words and values < 3 and not labelled

    data = [at for at, row in enumerate(rows) if any(row) and not is_caption(row)] or [0]
    return [row for at, row in enumerate(rows) if data[0] <= at <= data[-1] or not is_caption(row)]


def _take_row_labels(rows: list[Row]) -> tuple[list[Row], int | None]:
    filled = [row for row in rows if any(row)]
    starts = {next(at for at, field in enumerate(row) if field) for row in filled}
    if len(starts) == 1 and _are_labels([row[min(starts)] for row in filled]):
        return filled, min(starts)
    return rows, None


def _choose_rows(rows: list[Row]) -> list[Row]:
    """An empty row is blank space or five free cells, and only the count can tell which."""
    filled = [row for row in rows if any(row)]
    if len(filled) == SIZE:
        return filled
    possible = [row for row in rows if any(row) or len(row) >= SIZE]
    if len(possible) == SIZE:
        return possible
    if len(filled) < SIZE < len(possible):
        raise _refusal("cannot tell which empty rows are part of the grid; put . in free cells")
    found = len(possible if len(filled) < SIZE else filled)
    raise _refusal(f"there must be five rows of five, but this has {found}")


def _choose_columns(rows: list[Row], first: int) -> list[int]:
    width = max(map(len, rows))
    filled = sorted({at for row in rows for at in range(first, len(row)) if row[at]})
    if len(filled) >= SIZE:
        return filled[:SIZE]
    if width > first + SIZE:
        raise _refusal("cannot tell which empty columns are part of the grid; put . in free cells")
    return list(range(first, first + SIZE))
