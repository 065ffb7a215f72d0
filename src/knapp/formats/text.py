"""Bytes to text, in the encodings that editors and spreadsheets save."""

import math
import re
import unicodedata

from knapp.rules.errors import InvalidValue


def decode_text(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Here, so that other commands start without it.

    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InvalidValue("unreadable", "this is a workbook or an archive; save it as CSV")
    # A grid is not prose. Judged as such, good files are refused or UTF-8 is taken for
    # Windows-1252, so the sample is one byte and any mess will do.
    found = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if found is None or "\0" in (text := str(found)):
        cause = "this is not text in UTF-8, Windows-1252, or UTF-16 with a byte order mark"
        raise InvalidValue("unreadable", cause)
    # Normalising takes quadratic time in a run of accents, so break long runs up.
    text = re.sub(r"[^\0-\x7f]{30}", "\\g<0>\ufeff", text)
    return unicodedata.normalize("NFC", text).replace("\ufeff", "")
