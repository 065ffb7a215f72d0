"""Sheets and layouts from files."""

import re
from collections.abc import Callable

from knapp.formats.grid_text import find_grid
from knapp.formats.reading import expect, parse_json, whole
from knapp.formats.text import decode_text
from knapp.formats.values import layout_from_letters
from knapp.rules.errors import InvalidValue, shown
from knapp.rules.grid import CELLS, from_rows
from knapp.rules.layout import Layout
from knapp.rules.sheet import Sheet

_FREE = ("", ".", "-", "–", "—")
_LETTERS = {
    name: names[0].upper()
    for names in (
        ("r", "red", "rojo", "roja", "rot"),
        ("b", "blue", "azul", "blau"),
        ("k", "black", "negro", "negra", "schwarz"),
        ("y", "yellow", "amarillo", "amarilla", "gelb"),
        ("g", "green", "verde", "grün", "gruen", "grun"),
    )
    for name in names
}


def read_sheet(data: bytes) -> Sheet:
    fields = _fields(data, "sheet", _is_entry)
    for cell, field in fields:
        if not _is_entry(field):
            raise InvalidValue("bad_sum", f"{cell}: {shown(field)} is not a sum of two dice")
    return Sheet(tuple(None if field in _FREE else int(field) for _, field in fields))


def _is_entry(field: str) -> bool:
    return field in _FREE or (field.isdecimal() and len(field) < 10)


def read_layout(data: bytes) -> Layout:
    letters = []
    for cell, field in _fields(data, "layout", lambda field: field.casefold() in _LETTERS):
        if field.casefold() not in _LETTERS:
            cause = f"{shown(field)} is not a colour" if field else "the colour is missing"
            raise InvalidValue("bad_layout", f"{cell}: {cause}; use R, B, K, Y, G or a name")
        letters.append(_LETTERS[field.casefold()])
    return layout_from_letters(letters)


def _fields(data: bytes, what: str, is_value: Callable[[str], bool]) -> list[tuple[str, str]]:
    text = decode_text(data)
    if re.match(r'\s*(\{\s*"|\[\s*["\[])', text):
        found = parse_json(text)
        found = found.get(what) if isinstance(found, dict) else found
        rows = [_json_row(row) for row in expect(found, list, f"a {what}")]
    else:
        rows = find_grid(text, is_value)
    return list(zip(CELLS, from_rows(rows, what), strict=True))


def _json_row(row: object) -> list[str]:
    values = row if isinstance(row, str) else expect(row, list, "a row")
    return ["" if value is None else str(whole(value)) for value in values]
