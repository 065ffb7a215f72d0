"""Puts the application together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from knapp.server.background.autoplay import Autoplay
from knapp.server.background.backups import back_up_regularly
from knapp.server.background.debriefs import Debriefs
from knapp.server.background.expiry import sweep_regularly
from knapp.server.background.relay import relay_changes
from knapp.server.engine.process import EngineProcess
from knapp.server.limits import Limits
from knapp.server.middleware import Middleware
from knapp.server.page import page_routes
from knapp.server.refusals import install_refusals
from knapp.server.routes import (
    challenges,
    clubs,
    coach,
    devices,
    history,
    live,
    matches,
    printing,
    rounds,
    seats,
    site,
    sync,
    tables,
)
from knapp.server.service import Service
from knapp.server.settings import Settings
from knapp.store.store import Store

# Routes are tried in order, so the busiest come first.
_TOPICS = (
    rounds,
    tables,
    seats,
    live,
    matches,
    clubs,
    sync,
    devices,
    history,
    coach,
    challenges,
    printing,
    site,
)


async def _keep_running(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            logging.getLogger(__name__).exception("a background task failed, and starts again")
            await asyncio.sleep(5)


def create_app(store: Store, engine: EngineProcess, settings: Settings) -> FastAPI:
    service = Service(store, engine)
    limits = Limits(not settings.proxy_is_local, settings.storage_bytes)
    autoplay = Autoplay(service)
    service.on_saved.append(autoplay.consider)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        service.open()
        chores: list[Callable[[], Awaitable[None]]] = [
            autoplay.run,
            partial(sweep_regularly, service, limits, settings.keep_days),
        ]
        if store.shared:
            chores.append(partial(relay_changes, service))
        elif settings.backups:
            chores.append(partial(back_up_regularly, store, settings.backups))
        running = [asyncio.create_task(_keep_running(chore)) for chore in chores]
        yield
        for task in running:
            task.cancel()
        await asyncio.wait(running)
        service.close()

    app = FastAPI(
        title="knapp",
        version=version("knapp"),
        summary="Tables for the dice game Knapp daneben!",
        servers=[{"url": url.rstrip("/")}] if (url := settings.reach.public_url) else None,
        lifespan=lifespan,
        docs_url=None,  # Both viewers load from another host.
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = service
    app.state.debriefs = Debriefs(service)
    app.state.reach = settings.reach
    app.state.limits = limits
    app.state.keep_days = settings.keep_days
    routes = [route for topic in _TOPICS for route in topic.router.routes]
    app.add_middleware(Middleware, routes)
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=list(settings.trusted_proxies))
    install_refusals(app)
    # With `include_router`, each route would be prepared twice and matched twice.
    app.router.routes.extend([*routes, *page_routes(settings.reach.public_url)])
    return app
