"""A paced match, with each roll timed until it reaches the sockets."""

import asyncio
import re
import time
from random import Random
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection

from benchmarks.load.client import Http
from knapp import CELLS, HOUSE_LAYOUT

# In a table's view and in a match's. Reading all of either would slow the client down.
_ROLL = re.compile(rb'"round":(\d+),(?:"roller":"\w+",)?"dice":(\{.*?\})')


class Phone:
    """Fills its sheet in an order of its own, so that no two sheets are alike."""

    def __init__(self, http: Http, key: str, entry: Any) -> None:
        self._http = http
        self.key = key
        self.code: str = entry["code"]
        self._colour = entry["seats"][0]["colour"]
        self._cells = Random(self.code).sample(CELLS, len(CELLS))

    async def move(self, number: int, dice: dict[str, int]) -> None:
        own, cell = self._colour, self._cells[number - 1]
        other = next(colour for colour in (HOUSE_LAYOUT[cell], *dice) if colour != own)
        path = f"tables/{self.code}/rounds/{number}/moves/{own}"
        move = {"cell": cell, "sum": dice[own] + dice[other]}
        await self._http.send_for_bytes("PUT", path, self.key, move)


class LiveMatch:
    def __init__(self, http: Http, host: str, code: str, phones: list[Phone]) -> None:
        self._http = http
        self.host, self.code, self.phones = host, code, phones
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._dice: dict[int, dict[str, int]] = {}
        self._arrivals: dict[int, list[float]] = {n: [] for n in range(1, len(CELLS) + 1)}

    @classmethod
    async def open(cls, http: Http, players: int) -> "LiveMatch":
        host, *keys = [(await http.send("POST", "devices"))["key"] for _ in range(players + 1)]
        code = (await http.send("POST", "matches", host, {"paced": True}))["code"]
        path = f"matches/{code}/entries"
        phones = [
            Phone(http, key, await http.send("POST", path, key, {"name": f"Player {at}"}))
            for at, key in enumerate(keys)
        ]
        return cls(http, host, code, phones)

    async def connect(self, all_watch_the_match: bool) -> None:
        keys = [self.host, *(phone.key for phone in self.phones if all_watch_the_match)]
        watched = [(f"tables/{phone.code}", phone.key) for phone in self.phones]
        watched += [(f"matches/{self.code}", key) for key in keys]
        # Several at a time, so that each worker gets its share.
        self._sockets = await asyncio.gather(*(self._http.watch(*it) for it in watched))
        self._readers = [asyncio.create_task(self._read(socket)) for socket in self._sockets]

    async def close(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def play(self, rate: int) -> list[float]:
        """Milliseconds for each roll and socket. The host and the last move roll in turn."""
        *others, last = self.phones
        rng, delays = Random(rate), await self._show(1)
        for number in range(1, len(CELLS) + 1):
            due, dice, moves = time.perf_counter(), self._dice[number], []
            for phone in others:
                due += rng.expovariate(rate)
                await asyncio.sleep(due - time.perf_counter())
                moves.append(asyncio.create_task(phone.move(number, dice)))
            await asyncio.gather(*moves)
            if number % 2 == 0:
                delays += await self._show(number + 1, behind=1)
            began = time.perf_counter()
            await last.move(number, dice)
            if number % 2 and number < len(CELLS):
                delays += await self._delays(number + 1, began)
        return delays

    async def _show(self, number: int, behind: int = 0) -> list[float]:
        began = time.perf_counter()
        await self._http.send_for_bytes("PUT", f"matches/{self.code}/rolls/{number}", self.host, {})
        return await self._delays(number, began, behind)

    async def _delays(self, number: int, began: float, behind: int = 0) -> list[float]:
        async with asyncio.timeout(30):
            while len(self._arrivals[number]) < len(self._sockets) - behind:
                await asyncio.sleep(0.005)
        return [1000 * (at - began) for at in self._arrivals[number]]

    async def _read(self, socket: ClientConnection) -> None:
        seen = 0
        while True:
            found = _ROLL.search(await socket.recv(decode=False), endpos=400)
            if found and int(found[1]) > seen:
                seen = int(found[1])
                self._arrivals[seen].append(time.perf_counter())
                self._dice.setdefault(seen, from_json(found[2]))
