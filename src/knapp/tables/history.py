"""A device's finished games as a file: records, each with what the table knew besides."""

import hashlib
from dataclasses import replace
from datetime import date
from typing import Any

from knapp.formats.reading import at, expect, field
from knapp.formats.record import record_from_json
from knapp.rules.errors import InvalidValue
from knapp.rules.game import ROUNDS, Game, Player
from knapp.rules.levels import Level
from knapp.tables.handover import leave
from knapp.tables.table import Seat, Table
from knapp.tables.view import record_of

_FLAGS = ("replay", "real_dice")
_LATEST = 253_402_214_400  # The end of the calendar.


def fingerprint(game: Game) -> str:
    """The same for two copies of one game, whatever the names."""
    rounds = [(r.dice.faces, [f"{c} {m}" for c, m in r.moves.items()]) for r in game.rounds]
    return hashlib.sha256(repr((game.layout.rows, rounds)).encode()).hexdigest()[:32]


def forget(table: Table, device: str) -> Table:
    """In a shared game the seat stays, nameless."""
    for seat in table.seats_of(device):
        table = table.with_seat(seat.colour, name="")
    return leave(table, device)


def export_history(tables: list[Table], device: str) -> dict[str, Any]:
    games = [_export(table, device) for table in tables]
    return {"format": "knapp-history", "version": 1, "games": games}


def import_history(data: object, device: str) -> list[Table]:
    """Tables that still need their codes."""
    history = expect(data, dict, "a history")
    if history.get("format") != "knapp-history":
        raise InvalidValue("unreadable", 'not a history: "format" must be "knapp-history"')
    if (version := field(history, "version", int)) != 1:
        raise InvalidValue("unknown_version", f"this knapp reads history version 1, not {version}")
    tables = []
    for number, game in enumerate(field(history, "games", list), 1):
        with at(f"game {number}"):
            tables.append(_import(expect(game, dict, "a game"), device))
    return tables


def _export(table: Table, device: str) -> dict[str, Any]:
    players = [
        {
            "colour": seat.colour,
            "name": seat.name,
            "mine": seat.device == device,
            "bot": seat.bot,
            "helped": seat.helped,
            "stand_in_rounds": seat.stand_in_rounds,
        }
        for seat in table.seats
    ]
    known = {name: getattr(table, name) for name in ("finished_at", "day", *_FLAGS)}
    return {**record_of(table), "players": players, **known}


def _import(data: dict[str, Any], device: str) -> Table:
    game = record_from_json(data)
    if not game.finished:
        raise InvalidValue("unreadable", "the game is not finished")
    if not 0 <= (finished_at := field(data, "finished_at", int)) < _LATEST:
        raise InvalidValue("unreadable", '"finished_at" is not a time in seconds')
    pairs = zip(game.players, data["players"], strict=True)
    seats = tuple(_import_seat(player, known, device) for player, known in pairs)
    flags: dict[str, Any] = {name: data.get(name) is True for name in _FLAGS}
    unnamed = replace(game, players=tuple(Player(colour) for colour in game.colours))
    day = _import_day(data.get("day"))
    return Table("", device, game.layout, seats, unnamed, finished_at=finished_at, day=day, **flags)


def _import_seat(player: Player, known: dict[str, Any], device: str) -> Seat:
    bot = known.get("bot")
    if bot is not None and bot not in tuple(Level):
        raise InvalidValue("unreadable", f"{player.colour}: there is no such bot")
    rounds = expect(known.get("stand_in_rounds", []), list, '"stand_in_rounds"')
    return Seat(
        player.colour,
        player.name,
        device if known.get("mine") is True and not bot else None,
        stand_in_rounds=tuple(n for n in range(1, ROUNDS + 1) if n in rounds),
        bot=Level(bot) if bot else None,
        helped=known.get("helped") is True,
    )


def _import_day(day: Any) -> str | None:
    try:
        return None if day is None else date.fromisoformat(day).isoformat()
    except (TypeError, ValueError):
        raise InvalidValue("unreadable", '"day" is not a date') from None
