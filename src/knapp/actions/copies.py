"""The server's copy of a history that lives on a device. Syncing is a union by game id."""

import hashlib
from typing import Any

from typing_extensions import TypedDict

from knapp.store.store import Rows, Store
from knapp.tables.history import history_to_json


class Copy(TypedDict):
    code: str
    version: int


class Holdings(TypedDict):
    games: dict[str, Copy]
    tries: dict[str, bool]


class HistoryIndex(TypedDict):
    epoch: int
    mark: str
    holdings: Holdings | None


def read_index(rows: Rows, device: str, seen: str) -> HistoryIndex:
    # First, so that a deletion which is under way shows as one the next time.
    epoch = rows.devices.epoch(device)
    holdings: Holdings = {
        "games": {
            game_id: {"code": code, "version": version}
            for game_id, code, version in rows.history.copies(device)
        },
        "tries": dict(sorted(rows.tries.of(device).items())),
    }
    mark = hashlib.sha256(repr((epoch, holdings)).encode()).hexdigest()[:16]
    return {"epoch": epoch, "mark": mark, "holdings": None if mark == seen else holdings}


def export_some(store: Store, device: str, codes: list[str]) -> dict[str, Any]:
    """Those of the games that are the device's, finished and whole."""
    tables, _ = store.load_all(codes)
    return history_to_json(
        [t for t in tables if device in t.members and t.phase == "finished"], device
    )
