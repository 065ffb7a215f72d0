"""Daily games as a history file has them."""

from datetime import UTC, date, datetime, time
from hashlib import sha256
from random import Random

from knapp import Game
from knapp.daily import daily_deal
from knapp.formats.record import record_to_json


def daily_record(day: date, replay=False):
    """A game of that day, played at noon with random moves."""
    deal, rng = daily_deal(str(day)), Random(str(day))
    game = Game.new([deal.colour], deal.layout)
    for dice in deal.rolls:
        game = game.roll(dice)
        game = game.play(deal.colour, rng.choice(game.position(deal.colour).legal_moves()))
    return record_to_json(game) | {
        "players": [{"colour": deal.colour, "name": "Ana", "mine": True}],
        "id": sha256(f"{day} {replay}".encode()).hexdigest()[:32],
        "finished_at": int(datetime.combine(day, time(12), UTC).timestamp()),
        "day": str(day),
        "replay": replay,
    }


def history_of(games):
    return {"format": "knapp-history", "version": 1, "games": games}
