"""The count of a player who works out the sums unaided. It changes no score."""

from knapp.rules.colour import Colour
from knapp.rules.errors import InvalidValue
from knapp.rules.game import ROUNDS
from knapp.tables.table import Table

MOST = 8 * ROUNDS  # A round has four sums, and a corrected roll four more.


def is_count(sums: object) -> bool:
    """How many were asked, and how many were right at once."""
    match sums:
        case [int(asked), int(right)]:
            return 0 <= right <= asked <= MOST and asked > 0
    return False


def note_sums(table: Table, player: str, colour: Colour, asked: int, right: int) -> Table:
    """The counts so far, so that one which comes twice or late changes nothing."""
    seat = table.require_own_seat(player, colour)
    if not is_count((asked, right)):
        raise InvalidValue("unreadable", f"the counts must keep to 0 <= right <= asked <= {MOST}")
    if table.phase != "playing" or (seat.sums and seat.sums[0] >= asked):
        return table
    return table.with_seat(colour, sums=(asked, right))
