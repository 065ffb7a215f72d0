"""The WebSocket: a view now, after every change, and in answer to any further message."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from knapp.formats.reading import expect, parse_json
from knapp.rules.errors import KnappError
from knapp.server.hub import Watcher
from knapp.server.refusals import Unidentified, note_refusal, refusal_of, status_of
from knapp.server.routes.common import Code, identify, limits_of, service_of, to_json
from knapp.tables.view import view_of

router = APIRouter()

GREETING_SECONDS = 5
SENDING_SECONDS = 10
BETWEEN_MESSAGES = 0.05


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: Code) -> None:
    limits = limits_of(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            with limits.sockets_of_address.hold(limits.address_of(socket)):
                await _attend(socket, code, await identify(socket, await _greeting(socket)))
        except KnappError as error:
            note_refusal(socket, error)
            await socket.send_json(refusal_of(error))
            await socket.close(4000 + status_of(error), error.code)


async def _greeting(socket: WebSocket) -> str | None:
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            greeting = expect(parse_json(await _receive(socket)), dict, "the first message")
    except TimeoutError:
        raise Unidentified("no_key", 'the first message must be {"key": KEY or null}') from None
    key = greeting.get("key")
    return None if key is None else expect(key, str, '"key"')


async def _attend(socket: WebSocket, code: str, device: str | None) -> None:
    service, limits = service_of(socket), limits_of(socket)
    # Watch before loading, so that no change can fall between the two.
    with limits.sockets_of_device.hold(device), service.hub.watch(code) as watcher:
        table = await service.load(code)
        watcher.offer(table)
        # However many watch, the players get in.
        with limits.spectators.hold(None if device in table.members else code):
            tasks = [
                asyncio.create_task(job)
                for job in (_push(socket, watcher, device), _listen(socket, watcher))
            ]
            try:
                (ended, *_), _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            ended.result()


async def _push(socket: WebSocket, watcher: Watcher, device: str | None) -> None:
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        while True:
            table = await watcher.next()
            view = to_json(view_of(table, device, service_of(socket).now())).decode()
            async with asyncio.timeout(SENDING_SECONDS):
                await socket.send_text(view)


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            await _receive(socket)
            watcher.repeat()
            await asyncio.sleep(BETWEEN_MESSAGES)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
