"""Seats changing hands."""

from dataclasses import replace

from knapp.rules.colour import Colour
from knapp.tables.absence import come_back
from knapp.tables.errors import NotNow, NotYours
from knapp.tables.evening import with_seats
from knapp.tables.table import Claim, Seat, Table

REMEMBERED = 10  # Of a seat's `lost_by`.


def claim_seat(table: Table, device: str, colour: Colour) -> Table:
    """Asks for a seat, for a player who has come back in a browser without their key.

    Whoever lost it that way needs nobody's consent, since the claim may have been false.
    """
    seat = table.seat(colour)
    if seat is None or seat.bot:
        raise NotNow("empty_seat", f"nobody plays {colour}")
    if table.phase == "finished":
        raise NotNow("game_over", "the game is over")
    if table.match:
        raise NotYours("not_your_seat", "an entry in a match cannot be claimed")
    if may_retake(table, device, seat):
        return _give(table, seat, device, seat.lost_by[: seat.lost_by.index(device)])
    if seat.device == device or (seat.claim and seat.claim.device == device):
        return table
    # The id ties an answer to the request that was shown, not to one that slipped in later.
    return table.with_seat(colour, claim=Claim(table.version, device))


def answer_claim(table: Table, device: str, claim_id: int, grant: bool) -> Table:
    seat = next((s for s in table.seats if s.claim and s.claim.id == claim_id), None)
    if seat is None or seat.claim is None:
        raise NotNow("no_such_claim", "that request has been answered or withdrawn")
    if device != seat.claim.device:
        table.require_member(device)
    elif grant:
        raise NotYours("own_claim", "another player has to agree")
    if not grant:
        return table.with_seat(seat.colour, claim=None)
    lost_by = (*seat.lost_by, seat.device) if seat.device else seat.lost_by
    return _give(table, seat, seat.claim.device, lost_by[:REMEMBERED])


def may_claim(table: Table, device: str | None, seat: Seat) -> bool:
    fixed = table.phase == "finished" or table.match or seat.bot
    return not fixed and device not in (None, seat.device)


def may_retake(table: Table, device: str | None, seat: Seat) -> bool:
    return device in seat.lost_by and may_claim(table, device, seat)


def _give(table: Table, seat: Seat, device: str, lost_by: tuple[str, ...]) -> Table:
    """The seat's open move is taken back, so that the new device never sees it."""
    table = table.with_seat(seat.colour, device=device, claim=None, lost_by=lost_by)
    if seat.device and seat.device == table.host and not table.seats_of(seat.device):
        table = replace(table, host=device)
    table = come_back(table, device)
    if table.game and table.game.open_round:
        table = replace(table, game=table.game.take_back(seat.colour))
    return table


def hand_over(table: Table, old: str, new: str) -> Table:
    """Gives everything that one device has at this table to another."""
    for seat in table.seats_of(old):
        table = table.with_seat(seat.colour, device=new, claim=None)
    return replace(table, host=new) if table.host == old else table


def leave(table: Table, device: str) -> Table:
    """Takes the device off the table for good. In a game under way, a stand-in plays on."""
    if table.host == device:
        table = replace(table, host=None)
    if table.game is None:
        staying = tuple(seat for seat in table.seats if seat.device != device)
        return with_seats(table, staying, table.seats_of(device))
    for seat in table.seats_of(device):
        table = table.with_seat(seat.colour, device=None, away=not table.game.finished)
    return table


def forget(table: Table, device: str) -> Table:
    """Leaves, and in a shared game leaves the seat nameless."""
    for seat in table.seats_of(device):
        table = table.with_seat(seat.colour, name="")
    return leave(table, device)
