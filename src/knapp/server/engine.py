"""The server's end of `knapp.worker`. Plain pipes and threads work on every event loop."""

import asyncio
import itertools
import json
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Any, cast

from knapp.formats.position import position_to_json
from knapp.formats.values import move_from_json
from knapp.rules.errors import KnappError
from knapp.rules.levels import Level
from knapp.rules.move import Move
from knapp.rules.position import Position

RESTART_SECONDS = 2


class EngineNotReady(KnappError):
    def __init__(self) -> None:
        super().__init__("warming_up", "the engine is warming up; try again in a moment")


class Engine:
    def __init__(self) -> None:
        self.ready = False
        self.process: subprocess.Popen[bytes] | None = None
        self._ids = itertools.count()
        self._pending: dict[int, Future[Any]] = {}
        self._sender = ThreadPoolExecutor(1)  # A full pipe must not block the event loop.
        self._stopped = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._supervise, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        if self.process and self.process.stdin:
            with suppress(OSError):
                self.process.stdin.close()

    def require_ready(self) -> None:
        if not self.ready:
            raise EngineNotReady

    async def ask(self, job: str, task: object) -> Any:
        number = next(self._ids)
        answer = self._pending[number] = Future[Any]()
        answer.set_running_or_notify_cancel()
        try:
            self.require_ready()
            self._sender.submit(self._send, {"id": number, "job": job, "input": task})
            return await asyncio.wrap_future(answer)
        finally:
            self._pending.pop(number, None)

    async def choose_move(self, level: Level, position: Position) -> Move:
        task = {"level": level, "position": position_to_json(position)}
        return move_from_json(await self.ask("move", task))

    def _send(self, request: object) -> None:
        if self.process and self.process.stdin:
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
            self.process.stdin.flush()

    def _supervise(self) -> None:
        while not self._stopped.is_set():
            # -P: a knapp.py or random.py in the working folder is not ours to import.
            command = [sys.executable, "-P", "-m", "knapp.worker"]
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            for line in cast(IO[bytes], self.process.stdout):
                if line.startswith(b"{"):  # A library in the worker may print, too.
                    self._receive(json.loads(line))
            self.ready = False
            for number in list(self._pending):
                if answer := self._pending.pop(number, None):
                    answer.set_exception(EngineNotReady())
            self.process.wait()
            self._stopped.wait(RESTART_SECONDS)

    def _receive(self, message: dict[str, Any]) -> None:
        self.ready = True
        answer = self._pending.pop(message.get("id", -1), None)
        if answer and "error" in message:
            answer.set_exception(RuntimeError(message["error"]))
        elif answer:
            answer.set_result(message["output"])
