"""Each hour: sees whether the day's copy of a SQLite database is due."""

import asyncio
import logging
import sqlite3

from knapp.store.backups import Backups
from knapp.store.database import file_of
from knapp.store.faults import DatabaseUnusable
from knapp.store.store import Store

CHECK_SECONDS = 3600


async def back_up_regularly(store: Store, keep: int) -> None:
    backups = Backups(file_of(store.database.url))
    while True:
        try:
            await asyncio.to_thread(backups.tend, store.clock(), keep)
        except (DatabaseUnusable, OSError, sqlite3.Error) as error:
            logging.getLogger(__name__).warning("no backup was made: %s", error)
        await asyncio.sleep(CHECK_SECONDS)
