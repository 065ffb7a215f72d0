import re
from pathlib import Path
from typing import Annotated

from typer import Option

from knapp.cli.files import unwritable
from knapp.rules.errors import InvalidValue


def site(
    output: Annotated[
        Path,
        Option("--output", "-o", metavar="FOLDER", help="New, empty, or holding an earlier site."),
    ],
    url: Annotated[
        str | None, Option(help="Where it will be published, for link previews in chats.")
    ] = None,
) -> None:
    """Write the app as plain files for any static host."""
    from knapp.site.folder import write_site
    from knapp.site.release import make_release, read_built

    if url is not None and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        raise InvalidValue("bad_url", "--url must be like https://example.org/knapp/")
    release = make_release(read_built(), server=False, url=url)
    try:
        write_site(release, output)
    except OSError as error:
        raise unwritable(output, error) from None
    print(f"Wrote {output}")
