"""Challenges and the daily game."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import AfterValidator, BaseModel
from typing_extensions import TypedDict

from knapp.actions import deals
from knapp.rules.colour import Colour
from knapp.server.routes.common import Code, Me
from knapp.tables.codes import tidy_code
from knapp.tables.view_types import View

router = APIRouter(prefix="/api", tags=["same dice"])

Token = Annotated[str, Path(), AfterValidator(lambda token: tidy_code(token).lower())]


class Entrant(BaseModel):
    name: str = ""


class ChallengeLink(TypedDict):
    token: str


@router.post("/tables/{code}/challenges/{colour}")
async def offer_challenge(me: Me, code: Code, colour: Colour) -> ChallengeLink:
    """A token with which anyone can play one's finished game's rolls, colour and layout."""
    return {"token": await me.write(deals.offer_challenge, code, colour)}


@router.get("/challenges/{token}")
async def read_challenge(me: Me, token: Token) -> deals.Challenge:
    """`day` is the daily game that accepting would use up, and `entry` the caller's game so far."""
    return await me.read(deals.read_challenge, token)


@router.post("/challenges/{token}", status_code=201, response_model=View)
async def accept_challenge(me: Me, token: Token, body: Entrant) -> Response:
    """Starts the caller's game on it, or returns the one that they have."""
    me.pay_for_table()
    return me.view(await me.write(deals.accept_challenge, body.name, token), 201)


@router.get("/daily/{day}")
async def read_daily(me: Me, day: date) -> deals.Daily:
    """The caller's first try on that day, whether they have used it, and their streak by then."""
    return await me.read(deals.read_daily, day)


@router.post("/daily/{day}", response_model=View)
async def play_daily(me: Me, day: date, body: Entrant) -> Response:
    """Starts that day's game, or returns the caller's. It must be today somewhere."""
    me.pay_for_table()
    return me.view(await me.write(deals.play_daily, body.name, day.isoformat()))
