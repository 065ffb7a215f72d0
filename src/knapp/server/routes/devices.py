"""Keys, and the links that give a player to another device."""

from fastapi import Request, Response
from pydantic import BaseModel, Field, StrictBool
from starlette.requests import HTTPConnection
from typing_extensions import TypedDict

from knapp.actions import players
from knapp.server.routes.common import Me, limits_of, secret_of, service_of, topic
from knapp.store.keys import digest
from knapp.store.store import Rows

router = topic(prefix="/api", tags=["devices"])

# Each database has a cookie of its own. One from before they had ids is read, and replaced.
COOKIE = "knapp_key"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow; a visit renews it.
KEYS_IN_COOKIE = 10


class Key(TypedDict):
    key: str


class PersonalLink(TypedDict):
    token: str


class Resuming(BaseModel):
    keys: list[str] = Field([], max_length=20, description="More to try, for other databases.")
    cookie: StrictBool = Field(True, description="Whether the cookie's key may be the answer.")


class Redemption(BaseModel):
    token: str


def _pay_for_key(request: HTTPConnection) -> None:
    limits = limits_of(request)
    limits.devices.spend(limits.address_of(request))


@router.post("/devices", status_code=201)
async def create_device(request: Request) -> Key:
    """The first key of a new player."""
    _pay_for_key(request)
    return {"key": await service_of(request).write(players.add_player)}


@router.post("/devices/resume")
async def resume_device(request: Request, response: Response, body: Resuming | None = None) -> Key:
    """For browsers: the key in the header, else the one in the cookie, else a new one.

    The cookie outlives script storage, which Safari clears after a week. No other route reads it.
    It also holds the keys of players who are set aside, and who return when this one signs off.
    """
    body = body or Resuming(keys=[], cookie=True)

    def look(rows: Rows) -> tuple[str, list[str], list[str]]:
        name = f"{COOKIE}_{rows.players.database_id()[:8]}"
        baked = f"{request.cookies.get(name, '')}.{request.cookies.get(COOKIE, '')}".split(".")
        given = [secret_of(request) or "", *body.keys]
        found = {it: rows.keys.find(digest(it)) for it in {*given, *baked[:KEYS_IN_COOKIE]} if it}
        known = {secret: key for secret, key in found.items() if key and not key.lasting}
        working = [it for it in baked if it in known and not known[it].revoked]
        # A revoked key is given back, and so its device hears of that at the next request.
        return name, [it for it in given if it in known], working

    name, given, baked = await service_of(request).read(look)
    usable = given + baked if body.cookie else given
    key = usable[0] if usable else (await create_device(request))["key"]
    value = ".".join(list(dict.fromkeys([key, *baked]))[:KEYS_IN_COOKIE])
    # Without a path the cookie belongs to this route's folder, also under a proxy's sub-path.
    secure = request.url.scheme == "https"
    response.set_cookie(name, value, COOKIE_SECONDS, path=None, secure=secure, httponly=True)
    if request.cookies.get(COOKIE) in baked:
        response.set_cookie(COOKIE, max_age=0, path=None)
    return {"key": key}


@router.post("/transfers", status_code=201)
async def offer_transfer(me: Me) -> players.Offer:
    """A one-time token with which another device becomes the same player as the caller."""
    return await me.write(players.offer_transfer, me.key.id)


@router.post("/me/links", status_code=201)
async def make_personal_link(me: Me) -> PersonalLink:
    """A token like a transfer's, which works any number of times until it is revoked."""
    _pay_for_key(me.request)
    return {"token": await me.write(players.make_lasting_link, me.key.id)}


@router.post("/transfers/preview")
async def preview_transfer(request: Request, body: Redemption) -> players.Portrait:
    """Whom the token leads to. This needs no key, and does not use the token up."""
    key_id = digest(secret_of(request) or "")
    return await service_of(request).read(lambda rows: players.preview(rows, key_id, body.token))


@router.post("/transfers/redeem", status_code=204)
async def redeem_transfer(me: Me, body: Redemption) -> None:
    """The caller's key now stands for the token's player. Safe to send again."""
    await me.write(players.redeem, me.key.id, body.token)


@router.get("/me/devices")
async def list_devices(me: Me) -> list[players.Device]:
    """With the personal links, which are `lasting`. `made` lists those that came from each."""
    return await me.read(players.list_devices, me.key.id)


@router.delete("/me/devices/{id}")
async def sign_off(me: Me, id: str, with_made: bool = False) -> list[str]:
    """Revokes a key or a personal link. Gives a receipt, `revoked/ID/…`, for each that it ends."""
    return await me.write(players.sign_off, me.key.id, id, with_made)
