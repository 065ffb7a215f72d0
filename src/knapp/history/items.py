"""A history as a set of items, which devices and a server compare and complete.

A finished game's key is a hash of the id that it began with and its moves. A game under way has
`open/` before that, and a part of a board `board/` before its id. Any other key is a fact,
such as `lesson/own` or `tried/2026-12-25`.

Of two versions of an item, the higher stamp holds. A stamp is 0 until somebody deletes the item or
imports it. It is then twice the time in milliseconds, plus one for a deletion.
"""

import hashlib
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from knapp.history.file import round_lines

KEY = r"^[0-9a-z]{2}[0-9a-z/-]{0,78}$"
LAST_STAMP = 2**52  # JavaScript counts exactly up to here.
UNDER_WAY, BOARD = "open/", "board/"
# Facts that the server acts on: a key no longer works, and results up to a second are erased.
REVOKED, ERASED = "revoked/", "erased/"
# The stamp of a game that the server cannot read. Any device's copy is newer, and mends it.
DAMAGED = -2


class Item(NamedTuple):
    key: str
    stamp: int
    game: dict[str, Any] | None = None  # Or a board's part. None for a fact, or once it is gone.

    @property
    def deleted(self) -> bool:
        return self.stamp % 2 == 1

    @property
    def checksum(self) -> int:
        """Two sets with the same sum of these are taken to be the same."""
        return int(_hash(f"{self.key} {self.stamp}")[:8], 16)


def key_of(game: Mapping[str, Any]) -> str:
    return _hash("\n".join([game.get("origin") or game["id"], *round_lines(game)]))


def without_names(game: dict[str, Any], colours: Collection[str]) -> dict[str, Any]:
    players = [it | {"name": ""} if it["colour"] in colours else it for it in game["players"]]
    return game | {"players": players}


def updated(known: dict[str, Any], newer: dict[str, Any] | None) -> dict[str, Any]:
    """Its moves stay as they first came, and a name that is withdrawn stays so."""
    if newer is None or "players" not in known or newer.get("rounds") != known.get("rounds"):
        return known
    return without_names(newer, [it["colour"] for it in known["players"] if it.get("name") == ""])


def next_stamp(known: int, now: float, deleted: bool) -> int:
    """Later than the known one, whatever the clock says."""
    return 2 * max(known // 2 + 1, int(1000 * now)) + deleted


def is_finished_game(key: str) -> bool:
    return "/" not in key


def is_progress(key: str) -> bool:
    """A fact about lessons, puzzles, daily games or boards."""
    return "/" in key and not key.startswith((UNDER_WAY, BOARD, REVOKED, ERASED))


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
