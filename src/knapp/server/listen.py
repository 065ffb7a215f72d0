"""Opening the port and running the server on it."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from knapp.rules.errors import KnappError
from knapp.server.app import create_app
from knapp.server.engine import Engine
from knapp.server.settings import Settings
from knapp.store.database import open_database
from knapp.store.store import Store

LARGEST_MESSAGE = 4096
OPEN_FILES = 10_240
_IN_USE = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None))


def listen(host: str, port: int) -> socket.socket:
    """From here on connections queue, so a browser may be opened before the server runs."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Naming TCP makes asyncio turn off Nagle's delay on accepted connections.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":  # On Windows this option would share the port with another program.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Frees a connection whose peer takes no more data.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 30_000)
    try:
        listener.bind((host, port))
        listener.listen(2048)
    except OSError as error:
        listener.close()
        if error.errno in _IN_USE:
            raise KnappError(
                "port_in_use",
                f"port {port} is in use. Is knapp already running? "
                f"Stop it, or choose another port with --port {port % 65535 + 1}",
            ) from None
        raise KnappError("address", f"cannot listen on {host}:{port}: {error.strerror}") from None
    return listener


def configure(app: Callable[[], FastAPI], workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        factory=True,
        workers=workers,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,  # The app decides whom to trust.
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_interval=15,
        ws_ping_timeout=15,
        ws_per_message_deflate=False,  # It costs some 100 KB a socket, for views of a few KB.
        timeout_keep_alive=75,  # Longer than a proxy's, so that it never reuses a closing one.
        timeout_graceful_shutdown=2,
    )


def run(listener: socket.socket, database: str, settings: Settings, workers: int) -> None:
    config = configure(partial(_start_process, database, settings), workers)
    if workers > 1:
        Multiprocess(config, [listener]).run()
        return
    # Uvicorn raises the signal again once it has stopped. That is a clean end, too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    uvicorn.Server(config).run([listener])


def _start_process(database: str, settings: Settings) -> FastAPI:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    engine = Engine()
    app = create_app(Store(open_database(database)), engine, settings)
    engine.start()
    # A full collection would walk every imported module, and pause all tables meanwhile.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    # After each call into the database, its thread waits this long for a busy event loop.
    sys.setswitchinterval(0.001)
    return app


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE,
                (max(soft, OPEN_FILES if hard < 0 else min(OPEN_FILES, hard)), hard),
            )
