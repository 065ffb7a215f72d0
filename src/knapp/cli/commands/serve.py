import os
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer
from typer import Option

from knapp.cli.options import DatabaseOption
from knapp.rules.errors import KnappError

if TYPE_CHECKING:
    from knapp.server.reach import Reach

DEFAULT_PORT = 8525


def _web_address(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and not parts.query + parts.fragment
        ):
            return url
    raise typer.BadParameter("give a whole address, such as https://example.org/knapp/")


def _networks(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(part, strict=False)) for part in text.replace(",", " ").split())
    except ValueError as error:
        raise KnappError("address", f"--trusted-proxy: {error}") from None


def serve(
    share: Annotated[
        bool, Option("--share", envvar="KNAPP_SHARE", help="Let phones on this network join.")
    ] = False,
    host: Annotated[
        str | None,
        Option(envvar="KNAPP_HOST", help="Listen here.", show_default="127.0.0.1; all if shared"),
    ] = None,
    port: Annotated[
        int, Option(envvar="KNAPP_PORT", min=0, max=65535, help="Listen on this port.")
    ] = DEFAULT_PORT,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None,
        Option(
            envvar="KNAPP_PUBLIC_URL",
            metavar="URL",
            callback=_web_address,
            help="The address that players use, behind a proxy or tunnel.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="KNAPP_NO_BROWSER", help="Do not open the page.")
    ] = False,
    workers: Annotated[
        int,
        Option(
            envvar="KNAPP_WORKERS", min=1, max=64, help="Processes. More than one needs PostgreSQL."
        ),
    ] = 1,
    trusted_proxy: Annotated[
        str | None,
        Option(
            envvar="KNAPP_TRUSTED_PROXY",
            metavar="ADDRESSES",
            help="Believe X-Forwarded-For from these addresses or networks, separated by commas.",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        Option(
            envvar="KNAPP_KEEP_DAYS",
            min=1,
            max=10**6,
            help="Delete games untouched for so long.",
            show_default="never",
        ),
    ] = None,
) -> None:
    """Serve the page and open it."""
    from knapp.server.port import listen
    from knapp.server.reach import EVERYWHERE, THIS_COMPUTER, Reach, url_of
    from knapp.server.running import run
    from knapp.server.settings import Settings
    from knapp.store.checks import serving
    from knapp.store.database import default_url, is_sqlite, parse_url

    database = database or default_url()
    if workers > 1 and is_sqlite(parse_url(database)):
        raise KnappError(
            "workers",
            "--workers above 1 needs PostgreSQL: SQLite cannot tell one process of another's "
            "moves, so players would not see them",
        )
    proxies = _networks(trusted_proxy or "")
    may_share = not (share or host or public_url or proxies or workers > 1)
    host = host or (EVERYWHERE if share else THIS_COMPUTER)
    listener = listen(host, port)
    reach = Reach(host, listener.getsockname()[1], public_url)
    # Any fault in the database shows here, once, and not in each worker.
    with serving(database) as warnings, suppress(KeyboardInterrupt):
        own_url = url_of({EVERYWHERE: THIS_COMPUTER, "::": "::1"}.get(host, host), reach.port)
        print(f"knapp is running at {own_url}")
        if reach.shared:
            _invite(reach)
        elif may_share:
            print("Only this computer can open it, until you let phones in under With friends.")
            print("To let them in from the start, add --share.")
        else:
            print("Only this computer can open it.")
        for warning in warnings:
            print(f"Warning: {warning}", file=sys.stderr, flush=True)
        print("Games are saved as you play. Press Ctrl-C to stop.", flush=True)
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()
        on_shared = partial(_invite_meanwhile, reach) if may_share else None
        run(listener, database, Settings(reach, proxies, keep_days), workers, on_shared)


def _invite_meanwhile(reach: "Reach") -> None:
    """In a thread, because a Windows console takes no output while text in it is selected."""
    threading.Thread(target=_invite, args=[reach], daemon=True).start()


def _invite(reach: "Reach") -> None:
    import segno
    from rich.console import Console

    if not (urls := reach.urls()):
        print("No network address was found, so phones cannot join. Is the Wi-Fi on?", flush=True)
        return
    print(f"{'Players' if reach.public_url else 'Phones on the same Wi-Fi'} open {urls[0]}")
    console = Console(highlight=False)
    if console.encoding.startswith("utf"):
        rows = list(segno.make_qr(urls[0]).matrix_iter(border=2))
        for upper, lower in zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=True):
            # The light modules are the ones drawn, which also scans on a plain dark terminal.
            line = "".join("█▀▄ "[2 * a + b] for a, b in zip(upper, lower, strict=True))
            console.print(line, style="bright_white on black")
    if urls[1:]:
        print(f"If that fails, try {' or '.join(urls[1:])}")
    sys.stdout.flush()


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    return sys.platform != "linux" or any(
        name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
