"""Options that several commands share."""

import re
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from typer import BadParameter, Option

from knapp.cli.files import read_file
from knapp.formats.files import read_layout
from knapp.locales import Language
from knapp.rules.layout import HOUSE_LAYOUT, Layout
from knapp.rules.levels import Level

BOT_HELP = f"{', '.join(Level)}, or your own: module:name or file.py:name"
DEFAULT_PORT = 8525


def web_address(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not re.search(r"[\s?#]", url):
            return url
    raise BadParameter("give a whole address, such as https://example.org/knapp/")


BotOption = Annotated[str, Option("--bot", metavar="BOT", help=BOT_HELP)]
LanguageOption = Annotated[
    Language | None, Option("--lang", help="The language.", show_default="the system's")
]
DatabaseOption = Annotated[
    str | None,
    Option(
        "--database",
        envvar="KNAPP_DATABASE",
        metavar="URL",
        help="sqlite:///PATH or postgresql://…",
        show_default="a file in your data folder",
    ),
]
PublicUrlOption = Annotated[
    str | None,
    Option(
        envvar="KNAPP_PUBLIC_URL",
        metavar="URL",
        callback=web_address,
        help="The address that players use, behind a proxy or tunnel.",
    ),
]
JsonOption = Annotated[bool, Option("--json", help="Answer in JSON.")]
LayoutOption = Annotated[
    str, Option("--layout", metavar="FILE", help="A file of 25 colours, house, or random.")
]


def layout_of(choice: str) -> Layout | None:
    """None stands for a shuffled one."""
    if choice in ("house", "random"):
        return HOUSE_LAYOUT if choice == "house" else None
    return read_file(choice, read_layout)
