from pathlib import Path
from typing import Annotated

from typer import Option

from knapp.cli.files import unwritable
from knapp.cli.options import web_address


def site(
    output: Annotated[
        Path,
        Option("--output", "-o", metavar="FOLDER", help="New, empty, or holding an earlier site."),
    ],
    url: Annotated[
        str | None,
        Option(
            callback=web_address, help="Where it will be published, for link previews in chats."
        ),
    ] = None,
) -> None:
    """Write the app as plain files for any static host."""
    from knapp.site.folder import write_site
    from knapp.site.release import make_release, read_built

    release = make_release(read_built(), server=False, url=url)
    try:
        write_site(release, output)
    except OSError as error:
        raise unwritable(output, error) from None
    print(f"Wrote {output}")
