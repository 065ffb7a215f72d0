"""One catalogue for each language, shared by the page, the terminal and the printed sheets."""

import json
import os
import re
import sys
from contextlib import suppress
from enum import StrEnum
from functools import cache
from importlib.resources import files
from pathlib import Path


class Language(StrEnum):
    ENGLISH = "en"
    SPANISH = "es"
    GERMAN = "de"


def system_language() -> Language:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, named), None) or _desktop_language()
    code = re.split("[-_.@]", name.lower())[0]
    return Language(code) if code in tuple(Language) else Language.ENGLISH


def _desktop_language() -> str:
    """Windows sets no LANG, and nor does macOS for many pairs of language and region."""
    if sys.platform == "win32":
        import ctypes

        without_region = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return {0x07: "de", 0x0A: "es"}.get(without_region, "")
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, LookupError):
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(settings.read_bytes())["AppleLanguages"][0])
    return ""


@cache
def _catalogue(language: Language) -> dict[str, str | dict[str, str]]:
    return dict(json.loads((files(__name__) / f"{language}.json").read_text("utf-8")))


class Words:
    def __init__(self, language: Language | None = None) -> None:
        self.language = language or system_language()

    def __call__(self, key: str, /, **slots: object) -> str:
        """The message with its slots filled. A `count` slot picks the plural form."""
        message = _catalogue(self.language)[key]
        if not isinstance(message, str):
            message = message["one" if slots["count"] == 1 else "other"]
        return message.format_map(slots)

    def decimal(self, number: float) -> str:
        text = f"{round(number, 1) + 0.0:.1f}"
        return text if self.language is Language.ENGLISH else text.replace(".", ",")
