"""The page's files, compressed once and served from memory."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

_PACKAGE = Path(__file__).parent.parent
# Not `mimetypes`: on Windows it asks the registry, which often calls scripts plain text.
_TYPES = {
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
_COMPRESSED = (".bin", ".png")


def page_routes() -> list[BaseRoute]:
    files = {"": _PACKAGE / "web" / "index.html"}
    for folder, root in ((_PACKAGE / "web", _PACKAGE / "web"), (_PACKAGE / "locales", _PACKAGE)):
        for path in folder.rglob("*"):
            if path.suffix in _TYPES:
                files[path.relative_to(root).as_posix()] = path
    return [_route(address, path) for address, path in files.items()]


def _route(address: str, path: Path) -> Route:
    async def serve(request: Request) -> Response:
        plain, packed, tag = _load(path)
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if packed and "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return Response(packed, headers=headers, media_type=_TYPES[path.suffix])
        return Response(plain, headers=headers, media_type=_TYPES[path.suffix])

    return Route(f"/{address}", serve, include_in_schema=False)


@cache
def _load(path: Path) -> tuple[bytes, bytes | None, str]:
    plain = path.read_bytes()
    packed = None if path.suffix in _COMPRESSED else gzip.compress(plain)
    return plain, packed, f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
