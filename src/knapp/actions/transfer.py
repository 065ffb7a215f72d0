"""Moving all that one device has to another."""

import json
from functools import partial

from typing_extensions import TypedDict

from knapp.actions.counting import move_clubs
from knapp.actions.deals import settle_first_try
from knapp.actions.history import start_afresh
from knapp.actions.tables import save_table
from knapp.store.devices import TRANSFER_SECONDS
from knapp.store.store import Rows, Store
from knapp.tables.handover import hand_over
from knapp.tables.table import Table


class Offer(TypedDict):
    token: str
    expires_at: float


def offer_transfer(rows: Rows, device: str, parcel: object) -> Offer:
    """The parcel is what the page holds and the server does not. It is passed on unread."""
    token = rows.devices.offer_transfer(device, json.dumps(parcel) if parcel else None)
    return {"token": token, "expires_at": rows.now + TRANSFER_SECONDS}


def collect_parcel(rows: Rows, device: str, token: str) -> str:
    """As JSON. From now on the token works only for this device."""
    rows.devices.claim_transfer(token, device)
    return rows.devices.parcel(token, device) or "{}"


def redeem_transfer(store: Store, device: str, token: str) -> None:
    old = store.write(lambda rows: rows.devices.claim_transfer(token, device))
    if old == device:
        return  # It is done, and the answer was lost.
    # Clubs move first, then games under way, so that a game which ends meanwhile finds its member.
    store.write(lambda rows: move_clubs(rows, old, device))
    store.change_each(store.read(lambda rows: rows.history.codes(old)), partial(_move, old, device))
    tries = store.read(lambda rows: rows.tries.of(old))
    store.write_each(list(tries), lambda rows, day: rows.tries.note(device, day, tries[day]))
    store.write(partial(_end, old, device, token))


def _move(old: str, new: str, rows: Rows, table: Table) -> None:
    settle_first_try(rows, new, save_table(rows, table, hand_over(table, old, new)))


def _end(old: str, new: str, token: str, rows: Rows) -> None:
    rows.matches.hand_over(old, new)
    start_afresh(old, rows)
    rows.devices.end_transfer(token, new)
