"""Keys, and moving from one device to another."""

from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from typing_extensions import TypedDict

from knapp.server.routes.common import Me, key_of, limits_of, service_of
from knapp.store.devices import TRANSFER_SECONDS
from knapp.tables.handover import hand_over

router = APIRouter(prefix="/api", tags=["devices"])

COOKIE = "knapp_key"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow; each visit renews it.


class Key(TypedDict):
    key: str


class Offer(TypedDict):
    token: str
    expires_at: float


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
async def offer_transfer(me: Me) -> Offer:
    """A one-time token with which another device takes over the caller's seats and history."""
    token = await me.service.write(lambda rows: rows.devices.offer_transfer(me.device))
    return {"token": token, "expires_at": me.service.now() + TRANSFER_SECONDS}


@router.post("/transfers/redeem", status_code=204)
async def redeem_transfer(me: Me, body: Redemption) -> None:
    """Adds the offering device's seats and history to the caller's. Safe to send again."""
    service, new = me.service, me.device
    old = await service.write(lambda rows: rows.devices.claim_transfer(body.token, new))
    if old != new:
        await service.write(lambda rows: rows.daily.hand_over(old, new))
        codes = await service.read(lambda rows: rows.history.codes(old))
        await service.change_each(codes, partial(hand_over, old=old, new=new))
        await service.write(lambda rows: rows.devices.end_transfer(body.token, new))
