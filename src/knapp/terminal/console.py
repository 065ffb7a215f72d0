from typing import TextIO

from rich.console import Console


def plain_console(file: TextIO | None = None) -> Console:
    """Prints text as it is. Rich would read a name like `[red]` or `:smile:` as an instruction."""
    return Console(file=file, highlight=False, markup=False, emoji=False)
