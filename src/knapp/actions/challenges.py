"""The first release's challenge links, which name a game on their server."""

from typing_extensions import TypedDict

from knapp.actions.finding import look_at
from knapp.actions.overview import tables_under_way
from knapp.formats.values import DiceJson, dice_to_json
from knapp.rules.colour import Colour
from knapp.store.store import Store
from knapp.tables.view import summary_of
from knapp.tables.view_types import Summary


class Challenge(TypedDict):
    id: str
    layout: list[str]
    colour: Colour
    rolls: list[DiceJson]
    name: str
    sheet: list[list[int | None]]
    total: int
    helped: bool
    entry: Summary | None


def read_challenge(store: Store, player: str, token: str) -> Challenge:
    code, colour = store.read(lambda rows: rows.tables.challenger(token))
    source = store.read(lambda rows: look_at(rows, player, code))
    game = source.require_finished()
    (seat,) = (seat for seat in source.seats if seat.colour == colour)
    entries = (
        summary_of(table, player)
        for table in tables_under_way(store, player)
        if table.rival and table.rival.game_id == source.game_id and table.seat(colour)
    )
    return {
        "id": str(source.game_id),
        "layout": list(game.layout.rows),
        "colour": colour,
        "rolls": [dice_to_json(closed.dice) for closed in game.rounds],
        "name": seat.name,
        "sheet": game.sheet(colour).rows,
        "total": game.sheet(colour).score.total,
        "helped": seat.helped,
        "entry": next(entries, None),
    }
