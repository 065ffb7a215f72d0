"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs
import re
import unicodedata

from knapp.rules.errors import InvalidValue


def decode_text(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InvalidValue("unreadable", "this is a workbook or an archive; save it as CSV")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            # Normalising takes quadratic time in a run of accents, so break long runs up.
            text = re.sub(r"[^\0-\x7f]{30}", "\\g<0>\ufeff", text)
            return unicodedata.normalize("NFC", text).replace("\ufeff", "")
    raise InvalidValue("unreadable", "this is not text in UTF-8, UTF-16 or Windows-1252")


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data:
        # UTF-16 without a mark: the zero is the high byte of each plain letter.
        return ("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be",)
    return "utf-8", "cp1252"
