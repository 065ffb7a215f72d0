import sys
from pathlib import Path
from random import Random
from typing import Annotated

from typer import Option

from knapp.cli.files import replacing
from knapp.cli.options import LanguageOption, LayoutOption, layout_of
from knapp.locales import system_language
from knapp.printing.paper import Paper
from knapp.rules.layout import Layout


def print_sheets(
    output: Annotated[
        Path,
        Option("--output", "-o", dir_okay=False, help="The PDF to write. - is standard output."),
    ] = Path("knapp-sheets.pdf"),
    paper: Annotated[Paper, Option(case_sensitive=False, help="Its size.")] = Paper.A4,
    per_page: Annotated[int, Option(help="1, 2, 4 or 6 sheets.")] = 4,
    layout: LayoutOption = "house",
    language: LanguageOption = None,
    rules: Annotated[bool, Option("--rules", help="Add a page with the rules.")] = False,
) -> None:
    """Make blank score sheets as a PDF."""
    from knapp.printing.document import make_pdf

    colours = layout_of(layout) or Layout.shuffled(Random())
    pdf = make_pdf(colours, paper, per_page, language or system_language(), rules)
    if str(output) == "-":
        sys.stdout.buffer.write(pdf)
        return
    with replacing(output) as file:
        file.write(pdf)
    print(f"Wrote {output}", file=sys.stderr)
