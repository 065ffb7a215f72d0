"""Brings other processes' changes to this one's sockets."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial

from knapp.server.service import Service
from knapp.store.changes import listen
from knapp.store.store import Rows, Unavailable
from knapp.tables.table import Table

RETRY_SECONDS = 0.5


async def relay_changes(service: Service) -> None:
    loop, hub = asyncio.get_running_loop(), service.hub
    stale: set[str] = set()
    wake, stop = asyncio.Event(), threading.Event()

    def changed(code: str, version: int) -> None:
        if hub.is_behind(code, version):
            stale.add(code)
            wake.set()

    def connected() -> None:
        stale.update(hub.codes())
        hub.repeat_all()
        wake.set()

    on_loop: Callable[..., object] = loop.call_soon_threadsafe
    callbacks = partial(on_loop, changed), partial(on_loop, connected)
    threading.Thread(
        target=listen, args=[service.store.engine, *callbacks, stop], daemon=True
    ).start()
    try:
        while await wake.wait():
            wake.clear()
            codes = list(stale)
            stale.clear()
            try:
                found = await service.read(partial(_load, codes))
            except Unavailable:
                stale.update(codes)
                loop.call_later(RETRY_SECONDS, wake.set)
                continue
            for table in found.values():
                hub.publish(table)
    finally:
        stop.set()


def _load(codes: list[str], rows: Rows) -> dict[str, Table]:
    return rows.tables.find_all(codes)
