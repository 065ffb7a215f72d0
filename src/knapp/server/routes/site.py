"""About the server itself."""

import asyncio

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from knapp.server.addresses import Reach
from knapp.server.routes.common import Me, limits_of, service_of

router = APIRouter(tags=["server"])


class Health(TypedDict):
    ok: bool


class ServerInfo(TypedDict):
    now: float
    urls: tuple[str, ...]
    public: bool
    engine_ready: bool


class QrRequest(BaseModel):
    text: str = Field(min_length=1, max_length=300)


class QrCode(TypedDict):
    rows: list[str]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(request: Request) -> Health:
    """Answers when the database does."""
    await service_of(request).read(lambda rows: rows.tables.find(""))
    return {"ok": True}


@router.get("/api/server")
async def read_server_info(request: Request) -> ServerInfo:
    """The server's clock, which times in views follow, and its addresses for other devices."""
    reach: Reach = request.app.state.reach
    service = service_of(request)
    return {
        "now": service.now(),
        "urls": reach.urls,
        "public": reach.public,
        "engine_ready": service.engine.ready,
    }


@router.post("/api/qr")
async def make_qr_code(me: Me, body: QrRequest) -> QrCode:
    """Rows of 0 and 1. A POST, because a transfer link must stay out of access logs."""
    limits = limits_of(me.request)
    limits.drawings.spend(limits.address_of(me.request))
    matrix = (await asyncio.to_thread(segno.make_qr, body.text, error="m")).matrix
    return {"rows": ["".join(map(str, row)) for row in matrix]}
