"""Options that several commands share."""

from typing import Annotated

from typer import Option

from knapp.cli.files import read_file
from knapp.formats.files import read_layout
from knapp.locales import Language
from knapp.rules.layout import HOUSE_LAYOUT, Layout
from knapp.rules.levels import Level

BOT_HELP = f"{', '.join(Level)}, or your own: module:name or file.py:name"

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
JsonOption = Annotated[bool, Option("--json", help="Answer in JSON.")]
LayoutOption = Annotated[
    str, Option("--layout", metavar="FILE", help="A file of 25 colours, house, or random.")
]


def layout_of(choice: str) -> Layout | None:
    """None stands for a shuffled one."""
    if choice in ("house", "random"):
        return HOUSE_LAYOUT if choice == "house" else None
    return read_file(choice, read_layout)
