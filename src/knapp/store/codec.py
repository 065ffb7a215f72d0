"""A table's state as the JSON in its row. Old rows must stay readable: add, never reinterpret."""

import json
from dataclasses import MISSING, fields
from typing import Any

from knapp.rules.colour import Colour
from knapp.rules.dice import Dice
from knapp.rules.game import Game, Round
from knapp.rules.layout import Layout
from knapp.rules.levels import Level
from knapp.rules.move import Move
from knapp.tables.table import Claim, Seat, Table

_SEAT_DEFAULTS = {field.name: field.default for field in fields(Seat)}


def encode(table: Table) -> str:
    state: dict[str, Any] = {
        "host": table.host,
        "layout": table.layout.rows,
        "first": table.first,
        "rematch": table.rematch,
        "seats": [_encode_seat(seat) for seat in table.seats],
    }
    if game := table.game:
        state["rounds"] = [_encode_round(r) for r in (*game.rounds, game.open_round) if r]
    return json.dumps(state, separators=(",", ":"))


def decode(code: str, version: int, text: str) -> Table:
    state = json.loads(text)
    layout = Layout(state["layout"])
    seats = tuple(_decode_seat(seat) for seat in state["seats"])
    game = None
    if "rounds" in state:
        game = Game.new([seat.colour for seat in seats], layout)
        for line in state["rounds"]:
            game = _replay_round(game, line)
    first = state["first"] and Colour(state["first"])
    return Table(code, state["host"], layout, seats, game, state["rematch"], version, first)


def _encode_seat(seat: Seat) -> dict[str, Any]:
    data = {
        name: value
        for name, default in _SEAT_DEFAULTS.items()
        if (value := getattr(seat, name)) != default or default is MISSING
    }
    if seat.claim:
        data["claim"] = [seat.claim.id, seat.claim.device]
    return data


def _decode_seat(data: dict[str, Any]) -> Seat:
    data["colour"] = Colour(data["colour"])
    data["claim"] = Claim(*data["claim"]) if "claim" in data else None
    data["stand_in_rounds"] = tuple(data.get("stand_in_rounds", ()))
    data["bot"] = Level(data["bot"]) if "bot" in data else None
    return Seat(**data)


def _encode_round(played: Round) -> str:
    """The five faces, then each move: `26241 yellow:B2:5 red:A1:4`."""
    moves = (f"{colour}:{move.cell}:{move.sum}" for colour, move in played.moves.items())
    return " ".join(("".join(map(str, played.dice.faces)), *moves))


def _replay_round(game: Game, line: str) -> Game:
    faces, *moves = line.split()
    game = game.roll(Dice(*map(int, faces)))
    for text in moves:
        colour, cell, number = text.split(":")
        game = game.play(colour, Move(cell, int(number)))
    return game
