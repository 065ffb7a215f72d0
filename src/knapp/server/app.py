"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from knapp.server.addresses import Reach
from knapp.server.autoplay import Autoplay
from knapp.server.edge import Edge
from knapp.server.engine import Engine
from knapp.server.page import page_routes
from knapp.server.refusals import Refusal, install_refusals
from knapp.server.routes import (
    coach,
    devices,
    history,
    live,
    me,
    printing,
    rounds,
    same_dice,
    seats,
    site,
    tables,
)
from knapp.server.service import Service
from knapp.store.store import Store


def create_app(store: Store, engine: Engine, reach: Reach) -> FastAPI:
    service = Service(store, engine)
    autoplay = Autoplay(service)
    service.on_saved.append(autoplay.consider)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        playing = asyncio.create_task(autoplay.run())
        yield
        playing.cancel()
        store.engine.dispose()

    app = FastAPI(
        title="knapp",
        version=version("knapp"),
        summary="Tables for the dice game Knapp daneben!",
        lifespan=lifespan,
        docs_url=None,  # Both viewers load from another host.
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": Refusal, "description": "Refused. Nothing has changed."}},
    )
    app.state.service = service
    app.state.reach = reach
    app.add_middleware(Edge)
    install_refusals(app)
    for topic in (
        rounds,
        tables,
        seats,
        live,
        devices,
        me,
        history,
        coach,
        same_dice,
        printing,
        site,
    ):
        app.include_router(topic.router)
    app.router.routes.extend(page_routes())
    return app
