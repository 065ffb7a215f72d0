"""What the server can ask of the engine, from JSON to JSON."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any

from knapp import bots
from knapp.coach.grading import Grader
from knapp.coach.reviewing import review, review_player
from knapp.formats.position import position_from_json
from knapp.formats.record import record_from_json, record_to_json
from knapp.formats.values import move_to_json
from knapp.rules.game import Game

# Everybody at a table asks for the same review.
_review = lru_cache(maxsize=32)(review)


def choose_move(task: dict[str, Any]) -> object:
    bot = getattr(bots, task["level"])
    return move_to_json(bot(position_from_json(task["position"]), Random()))


def points_lost(task: dict[str, Any]) -> float:
    game = record_from_json(task["record"])
    return sum(review_player(game, p)["lost"] for p in game.players if p.colour in task["colours"])


def replay_as_champion(record: object) -> object:
    """The champion meets the rolls one at a time, as the player did."""
    original = record_from_json(record)
    colour = original.colours[0]
    game = Game.new([colour], original.layout)
    for closed in original.rounds:
        game = game.roll(closed.dice)
        game = game.play(colour, bots.champion(game.position(colour), Random()))
    return record_to_json(game)


JOBS: dict[str, Callable[[Any], object]] = {
    "ping": lambda _: None,
    "move": choose_move,
    "hint": lambda position: Grader(position_from_json(position)).grade_all(),
    "review": lambda record: _review(record_from_json(record)),
    "lost": points_lost,
    "replay": replay_as_champion,
}
