"""Words of a command that we tell the user to type."""

import re
import shlex
import sys


def quoted(word: str) -> str:
    if not word.isprintable():
        return repr(word)
    if sys.platform != "win32":
        return shlex.quote(word)
    # Double quotes are the only kind that both cmd and PowerShell know.
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'
