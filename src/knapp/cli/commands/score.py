import json
from typing import Annotated

from typer import Argument

from knapp.cli.files import read_file
from knapp.cli.options import JsonOption, LanguageOption
from knapp.formats.files import read_sheet
from knapp.formats.values import score_to_json
from knapp.locales import Words


def score(
    file: Annotated[
        str, Argument(help="Five rows of five, with . in free cells. - is standard input.")
    ],
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score a sheet."""
    sheet = read_file(file, read_sheet)
    found = score_to_json(sheet.score)
    rank = None if sheet.free_cells else sheet.score.rank
    if as_json:
        print(json.dumps({**found, "rank": rank} if rank else found))
        return
    t = Words(language)
    rows, columns = (
        " + ".join(map(str, line)) for line in (found["row_points"], found["column_points"])
    )
    print(str(sheet).rpartition("\n")[0], end="\n\n")
    print(t("score.by_line", rows=rows, columns=columns, points=found["link_points"]))
    print(t("track.marks", count=found["marks"], points=found["extreme_points"]))
    print(f"{t('print.total')}: {found['total']}" + (f" ({t(f'rank.{rank}')})" if rank else ""))
