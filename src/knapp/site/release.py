"""The files of a release, by address.

Scripts, styles and languages lie in a folder that is named after a hash of the whole release. So
whatever caches lie between, a page gets the files of its own release or none.
"""

import hashlib
import json
import re
from dataclasses import dataclass
from html import escape
from pathlib import Path

from knapp.site.policy import IN_PAGE
from knapp.site.slimming import slim_all

PAGE = "index.html"
WORKER = "service-worker.js"
CONTENTS = "release.json"
# Not `mimetypes`: on Windows it asks the registry, which often calls scripts plain text.
TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}

_PACKAGE = Path(__file__).parent.parent
_VERSIONED = ("js/", "locales/")
# The start of a quoted address in one of those folders, where the version is put in.
_FROM_THE_PAGE = re.compile(rb"""(?<=["`])(?=js/|locales/)""")
_PREVIEW = "preview.png"


@dataclass(frozen=True)
class Release:
    version: str
    files: dict[str, bytes]


def read_sources() -> dict[str, bytes]:
    web = _PACKAGE / "web"
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for folder, root in ((web, web), (_PACKAGE / "locales", _PACKAGE))
        for path in sorted(folder.rglob("*"))
        if path.suffix in TYPES
    }


def make_release(sources: dict[str, bytes], *, server: bool, url: str | None = None) -> Release:
    """`url` is where the page will be, if that is known."""
    sources = slim_all(sources)
    sources[PAGE] = _page(sources[PAGE].decode(), server, url).encode()
    version = _hash(json.dumps({name: _hash(data) for name, data in sources.items()}).encode())[:10]
    files = {}
    for name, data in sources.items():
        if name.endswith((".html", ".js")):
            data = _FROM_THE_PAGE.sub(f"{version}/".encode(), data)
        files[f"{version}/{name}" if name.startswith(_VERSIONED) else name] = data
    files[PAGE] = files[PAGE].replace(b'data-release=""', f'data-release="{version}"'.encode())
    hashes = {name: _hash(data) for name, data in files.items() if name not in (WORKER, _PREVIEW)}
    contents = json.dumps({"app": "knapp", "version": version, "files": hashes}).encode()
    files[WORKER] = files[WORKER].replace(b'{ version: "", files: {} }', contents)
    return Release(version, {**files, CONTENTS: contents})


def _page(html: str, server: bool, url: str | None) -> str:
    if url:
        preview = escape(f"{url.rstrip('/')}/{_PREVIEW}")
        html = html.replace(f'content="{_PREVIEW}"', f'content="{preview}"')
    if server:
        return html
    charset = '<meta charset="utf-8">'
    policy = f'<meta http-equiv="Content-Security-Policy" content="{IN_PAGE}">'
    return html.replace("<html ", '<html data-server="none" ').replace(charset, charset + policy)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
