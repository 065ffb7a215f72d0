"""The page's files, compressed once and served from memory."""

import gzip
import hashlib
from functools import cache
from pathlib import PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from knapp.site.release import PAGE, TYPES, make_release, read_sources

_ALREADY_PACKED = (".bin", ".png")


def page_routes(public_url: str | None) -> list[BaseRoute]:
    version, files = _files(public_url)

    def route(start: str, rest: str = "") -> Route:
        async def serve(request: Request) -> Response:
            name = (start + request.path_params.get("rest", "")) or PAGE
            if name not in files:
                raise HTTPException(404)
            return _answer(request, name, files[name], lasting=name.startswith(version))

        return Route(f"/{start}{rest}", serve, include_in_schema=False)

    folders = {name.partition("/")[0] for name in files if "/" in name}
    return [
        *(route(name) for name in ("", *files) if "/" not in name),
        *(route(f"{folder}/", "{rest:path}") for folder in folders),
    ]


@cache
def _files(public_url: str | None) -> tuple[str, dict[str, bytes]]:
    """Also the sources as they are written, at addresses that hold no version."""
    sources = read_sources()
    release = make_release(sources, server=True, url=public_url)
    return release.version, sources | release.files


def _answer(request: Request, name: str, data: bytes, lasting: bool) -> Response:
    suffix = PurePosixPath(name).suffix
    headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if not lasting:
        headers |= {"Cache-Control": "no-cache", "ETag": _tag(data)}
        if headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
    if suffix not in _ALREADY_PACKED and "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
        data = _packed(data)
    return Response(data, headers=headers, media_type=TYPES[suffix])


@cache
def _packed(data: bytes) -> bytes:
    return gzip.compress(data)


@cache
def _tag(data: bytes) -> str:
    return f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
