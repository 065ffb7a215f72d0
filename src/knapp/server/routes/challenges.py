"""The first release's challenge links."""

from typing import Annotated

from fastapi import Path
from pydantic import AfterValidator

from knapp.actions import challenges
from knapp.codes import tidy_code
from knapp.server.routes.common import Me, topic

router = topic(prefix="/api", tags=["same dice"])

Token = Annotated[str, Path(), AfterValidator(lambda token: tidy_code(token).lower())]


@router.get("/challenges/{token}")
async def read_challenge(me: Me, token: Token) -> challenges.Challenge:
    """The game to beat. `entry` is the caller's game on it, if that is under way on the server."""
    return await me.look_up(challenges.read_challenge, token)
