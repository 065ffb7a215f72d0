"""A restore must not bring back what a player has deleted, or a key that they have revoked."""

from knapp.actions.copies import take_item
from knapp.history.items import ERASED, REVOKED, Item
from knapp.store.restoring import Withdrawals
from knapp.store.store import Rows


def carry_over(rows: Rows, withdrawals: Withdrawals) -> None:
    rows.keys.delete_transfers()  # A one-time link may have been used since.
    for key in withdrawals.keys:
        rows.keys.revoke(key)
    players = rows.players.last_visits()
    # As when they were made: the games first, and then what they left elsewhere.
    for player, key in sorted(withdrawals.stamps, key=lambda it: (it[1].startswith(ERASED), it)):
        item = Item(key, withdrawals.stamps[player, key])
        if player in players and (item.deleted or key.startswith((ERASED, REVOKED))):
            take_item(player, rows, item)
