"""Devices and their one-time transfer links. Only hashes of secrets are stored."""

import hashlib
import secrets

from sqlalchemy import Connection, delete, insert, select, update

from knapp.store.schema import devices, transfers
from knapp.tables.errors import NotFound, NotNow

TRANSFER_SECONDS = 600


def digest(secret: str) -> str:
    # The secrets are 192 random bits, so a fast hash without salt is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


class DeviceRows:
    def __init__(self, connection: Connection, now: float) -> None:
        self._connection = connection
        self._now = now

    def add(self) -> str:
        """Returns the new device's key."""
        key = secrets.token_urlsafe(24)
        self._connection.execute(insert(devices), {"id": digest(key), "created_at": self._now})
        return key

    def exists(self, device: str) -> bool:
        return bool(self._connection.scalar(select(devices.c.id).where(devices.c.id == device)))

    def lock(self, device: str) -> None:
        """Makes other work for this device wait for the commit. SQLite has one writer anyway."""
        self._connection.execute(select(devices).where(devices.c.id == device).with_for_update())

    def epoch(self, device: str) -> int:
        return int(self._connection.scalar(select(devices.c.epoch).where(devices.c.id == device)))

    def next_epoch(self, device: str) -> None:
        row = devices.c.id == device
        self._connection.execute(update(devices).where(row).values(epoch=devices.c.epoch + 1))

    def offer_transfer(self, device: str, parcel: str | None) -> str:
        """Returns a token, which replaces any earlier one of this device."""
        self._connection.execute(delete(transfers).where(transfers.c.device == device))
        token = secrets.token_urlsafe(24)
        expires_at = self._now + TRANSFER_SECONDS
        row = {"token_hash": digest(token), "device": device, "expires_at": expires_at}
        self._connection.execute(insert(transfers), {**row, "parcel": parcel})
        return token

    def claim_transfer(self, token: str, taker: str) -> str:
        """Returns the device that offered the token, which from now on works only for `taker`.

        Moving takes many transactions, so the taker may have to ask again to finish it.
        """
        valid = transfers.c.expires_at >= self._now
        claimed = digest(taker + token)
        offer = transfers.c.token_hash == digest(token), valid
        if self._connection.scalar(select(transfers.c.device).where(*offer)) == taker:
            raise NotNow("same_device", "open the link on the other device")
        claim = {"token_hash": claimed, "expires_at": self._now + TRANSFER_SECONDS}
        self._connection.execute(update(transfers).where(*offer).values(claim))
        query = select(transfers.c.device).where(transfers.c.token_hash == claimed, valid)
        if (giver := self._connection.scalar(query)) is None:
            raise NotFound("no_such_transfer", "that link has been used, or has expired")
        return str(giver)

    def end_transfer(self, token: str, taker: str) -> None:
        """Asking again is still answered, but moves nothing more."""
        claimed = transfers.c.token_hash == digest(taker + token)
        self._connection.execute(update(transfers).where(claimed).values(device=taker, parcel=None))

    def parcel(self, token: str, taker: str) -> str | None:
        claimed = transfers.c.token_hash == digest(taker + token)
        query = select(transfers.c.parcel).where(claimed)
        parcel: str | None = self._connection.scalar(query)
        return parcel

    def delete_old_transfers(self) -> None:
        self._connection.execute(delete(transfers).where(transfers.c.expires_at < self._now))
