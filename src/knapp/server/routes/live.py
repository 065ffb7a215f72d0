"""The WebSocket: a view now, after every change, and in answer to any further message."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from knapp.formats.reading import expect, parse_json
from knapp.rules.errors import KnappError
from knapp.server.hub import Watcher
from knapp.server.refusals import Unidentified, refusal_of, status_of
from knapp.server.routes.common import Code, identify
from knapp.server.service import Service
from knapp.tables.view import view_of

router = APIRouter()

GREETING_SECONDS = 10


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: Code) -> None:
    service: Service = socket.app.state.service
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            device = await _greet(socket, service)
            # Watch before loading, so that no change can fall between the two.
            with service.hub.watch(code) as watcher:
                watcher.offer(await service.load(code))
                await _converse(socket, watcher, device)
        except KnappError as error:
            await socket.send_json(refusal_of(error))
            await socket.close(4000 + status_of(error), error.code)


async def _greet(socket: WebSocket, service: Service) -> str | None:
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            greeting = expect(parse_json(await _receive(socket)), dict, "the first message")
    except TimeoutError:
        raise Unidentified("no_key", 'the first message must be {"key": KEY or null}') from None
    key = greeting.get("key")
    return None if key is None else await identify(service, expect(key, str, '"key"'))


async def _converse(socket: WebSocket, watcher: Watcher, device: str | None) -> None:
    async def push() -> None:
        # A socket that has gone ends the loop below, too.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await socket.send_text(to_json(view_of(await watcher.next(), device)).decode())

    pushing = asyncio.create_task(push())
    try:
        while True:
            await _receive(socket)
            watcher.repeat()
    finally:
        pushing.cancel()


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
