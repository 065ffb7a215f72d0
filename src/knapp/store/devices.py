"""Devices and their one-time transfer links. Only hashes of secrets are stored."""

import hashlib
import secrets

from sqlalchemy import Connection, delete, insert, or_, select

from knapp.store.schema import devices, transfers
from knapp.tables.errors import NotFound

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

    def offer_transfer(self, device: str) -> str:
        """Returns a token, which replaces any earlier one of this device."""
        stale = or_(transfers.c.device == device, transfers.c.expires_at < self._now)
        self._connection.execute(delete(transfers).where(stale))
        token = secrets.token_urlsafe(24)
        expires_at = self._now + TRANSFER_SECONDS
        row = {"token_hash": digest(token), "device": device, "expires_at": expires_at}
        self._connection.execute(insert(transfers), row)
        return token

    def redeem_transfer(self, token: str) -> str:
        """Uses the token up, and returns the device that offered it."""
        offer = transfers.c.token_hash == digest(token), transfers.c.expires_at >= self._now
        device = self._connection.scalar(select(transfers.c.device).where(*offer))
        if not self._connection.execute(delete(transfers).where(*offer)).rowcount:
            raise NotFound("no_such_transfer", "that link has been used, or has expired")
        return str(device)
