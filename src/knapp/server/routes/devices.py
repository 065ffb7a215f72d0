"""Keys, and moving from one device to another."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from typing_extensions import TypedDict

from knapp.actions import transfer
from knapp.server.routes.common import Me, key_of, limits_of, service_of

router = APIRouter(prefix="/api", tags=["devices"])

COOKIE = "knapp_key"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow; each visit renews it.


class Key(TypedDict):
    key: str


class Sending(BaseModel):
    parcel: dict[str, Any] | None = None


class Redemption(BaseModel):
    token: str


@router.post("/devices", status_code=201)
async def create_device(request: Request) -> Key:
    limits = limits_of(request)
    limits.devices.spend(limits.address_of(request))
    return {"key": await service_of(request).write(lambda rows: rows.devices.add())}


@router.post("/devices/resume")
async def resume_device(request: Request, response: Response) -> Key:
    """For browsers: the key in the header, else the one in the cookie, else a new one.

    The cookie outlives script storage, which Safari clears after a week. No other route reads it.
    """
    for key in (key_of(request), request.cookies.get(COOKIE)):
        if key and await service_of(request).device_of(key):
            break
    else:
        key = (await create_device(request))["key"]
    # Without a path the cookie belongs to this route's folder, also under a proxy's sub-path.
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, key, COOKIE_SECONDS, path=None, secure=secure, httponly=True)
    return {"key": key}


@router.post("/transfers", status_code=201)
async def offer_transfer(me: Me, body: Sending | None = None) -> transfer.Offer:
    """A one-time token with which another device takes over the caller's seats and history."""
    me.pay_for_upload()
    return await me.write(transfer.offer_transfer, body and body.parcel)


@router.post("/transfers/redeem", status_code=204)
async def redeem_transfer(me: Me, body: Redemption) -> None:
    """Adds the offering device's seats and history to the caller's. Safe to send again."""
    await me.work_through(transfer.redeem_transfer, body.token)


@router.post("/transfers/parcel", response_model=dict[str, Any])
async def collect_parcel(me: Me, body: Redemption) -> Response:
    """What was sent along with a token, which then works only for the caller."""
    parcel = await me.write(transfer.collect_parcel, body.token)
    return Response(parcel, media_type="application/json")
