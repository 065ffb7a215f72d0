"""Opening the port and running the server on it."""

import errno
import gc
import os
import socket

import uvicorn
from fastapi import FastAPI

from knapp.rules.errors import KnappError

_IN_USE = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None))


def listen(host: str, port: int) -> socket.socket:
    """From here on connections queue, so a browser may be opened before the server runs."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Naming TCP makes asyncio turn off Nagle's delay on accepted connections.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":  # On Windows this option would share the port with another program.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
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


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=4096,
        ws_per_message_deflate=False,  # It costs some 100 KB a socket, for views of a few KB.
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def run(app: FastAPI, listener: socket.socket) -> None:
    # A full collection would walk every imported module, and pause all tables meanwhile.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    server_for(app).run([listener])
