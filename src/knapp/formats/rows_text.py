"""Text to rows of trimmed fields, whatever separates them."""

import csv
import re
from collections.abc import Callable

from knapp.rules.errors import InvalidValue
from knapp.rules.grid import SIZE

Row = list[str]

MOST_CELLS = 50_000  # A spreadsheet may save all of its 1,000 rows of 26.

_CELL_END = re.compile(r"[\t;|,]|[^\S\t]+")
_SEPARATORS = "\t;|,"  # A comma comes last, because it may be a decimal mark.
# A line drawn across a table, or a Markdown fence.
_RULE = re.compile(r"(?=.*?(?:--|==|__|:-|-:))[\s|:+=_-]*+|\s*```\w*\s*")
_QUOTES = "\"'“”„‘’`*"
# Not 7.000, which may be seven thousand.
_NUMBER = re.compile(r"\+?[0-9]{1,9}(?:[.,][0-9]{1,2}|(?:[.,][0-9]{1,20})?e[+-]?[0-9]{1,2})?", re.I)


def split_rows(text: str, is_value: Callable[[str], bool]) -> list[Row]:
    """Leaves out blank lines, rules and comments. Whole numbers come in their plain form."""
    if len(_CELL_END.split(text, MOST_CELLS + 1)) > MOST_CELLS + 1:
        raise InvalidValue("too_large", f"it has over {MOST_CELLS:,} cells, and a grid has 25")
    lines = [
        line
        for line in re.split(r"[\r\n\x85\u2028]+", text.rstrip("\x1a"))
        if (line.strip() or "\t" in line)
        and not ("\t" not in line and _RULE.fullmatch(line))
        and not line.lstrip(' "').lower().startswith(("# ", "##", "sep="))
    ]
    rows_with = {
        mark: min(SIZE, sum(line.count(mark) > 2 for line in lines)) for mark in _SEPARATORS
    }
    separator = max(_SEPARATORS, key=rows_with.__getitem__)
    if rows_with[separator] < 3:
        return [_split_at_spaces(line, is_value) for line in lines if line.strip()]
    if separator == "|" and _are_framed([line.strip() for line in lines if "|" in line]):
        lines = [line.strip().removeprefix("|").removesuffix("|") for line in lines]
    try:
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines
        ]
    except csv.Error as error:
        raise InvalidValue("unreadable", f"this is not a table: {error}") from None
    return [[_trim(field) for field in row] for row in rows]


def _are_framed(lines: list[str]) -> bool:
    """Markdown's outer bars are a frame, if there is room for five cells within them."""
    return all(line[0] == "|" and line.count("|") >= SIZE + (line[-1] == "|") for line in lines)


def _split_at_spaces(line: str, is_value: Callable[[str], bool]) -> Row:
    *before, last = [_trim(field) for field in line.split()]
    # A layout's row may be run together: RBKYG.
    could_be_row = len(before) < 2 and last.isalpha() and len(last) <= 2 * SIZE
    if could_be_row and sum(map(is_value, last)) >= max(4, len(last) - 1):
        return [*before, *last]
    return [*before, last]


def _trim(field: str) -> str:
    field = field.replace("\u200b", "").strip().strip(_QUOTES).strip()
    plain = "".join(str(int(sign)) if sign.isdecimal() else sign for sign in field)
    if _NUMBER.fullmatch(plain) and (number := float(plain.replace(",", "."))).is_integer():
        return str(int(number))
    return field
