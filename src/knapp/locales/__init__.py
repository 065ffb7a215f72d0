"""One catalogue for each language, shared by the page, the terminal and the printed sheets."""

import json
import locale
import os
from enum import StrEnum
from functools import cache
from importlib.resources import files


class Language(StrEnum):
    ENGLISH = "en"
    SPANISH = "es"
    GERMAN = "de"


_WINDOWS_NAMES = {"spanish": "es", "german": "de"}


def system_language() -> Language:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = (next(filter(None, named), None) or locale.getlocale()[0] or "").lower()
    code = _WINDOWS_NAMES.get(name.split("_")[0], name[:2])
    return Language(code) if code in tuple(Language) else Language.ENGLISH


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
