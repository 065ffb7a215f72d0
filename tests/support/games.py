"""Sheets drawn as text, and generated games."""

from random import Random

from hypothesis import strategies as st

from knapp import HOUSE_LAYOUT, Colour, Dice, Game, Layout, Sheet, bots
from knapp.coach.turns import turns_of
from knapp.formats.record import record_to_json

layouts = st.integers(0, 2**32).map(lambda seed: Layout.shuffled(Random(seed)))
colours = st.sampled_from(Colour)
rolls = st.builds(Dice, *[st.integers(1, 6)] * 5)
sheets = st.lists(st.none() | st.integers(2, 12), min_size=25, max_size=25).map(Sheet)


def sheet(drawing):
    return Sheet([None if word == "." else int(word) for word in drawing.split()])


def random_game(seed, players=("red",), rounds=25, layout=None):
    rng = Random(seed)
    game = Game.new(players, layout or Layout.shuffled(rng))
    for _ in range(rounds):
        game = game.roll(Dice.roll(rng))
        for colour in game.colours:
            game = game.play(colour, rng.choice(game.position(colour).legal_moves()))
    return game


games = st.builds(
    random_game,
    st.integers(0, 2**32),
    st.lists(colours, min_size=1, max_size=5, unique=True),
    st.integers(0, 25),
)


def past_game(seed, rounds=25, **changes):
    """As a device sends it."""
    players = [{"colour": "red", "name": "Ana", "mine": True}]
    ended = 1_700_000_000 + seed if rounds == 25 else None
    own = {"players": players, "id": f"{seed:032x}", "finished_at": ended}
    return record_to_json(random_game(seed, rounds=rounds)) | own | changes


def bot_game(bot, seed, colour="red", layout=HOUSE_LAYOUT):
    dice, own = Random(seed), Random(-seed)
    game = Game.new([colour], layout)
    while not game.finished:
        game = game.roll(Dice.roll(dice))
        game = game.play(colour, bot(game.position(colour), own))
    return game


def fair_luck(game, review):
    """Its mean is exactly zero, so taking it from a review's luck leaves how that leans."""
    early = [bots.luck_of(position) for position, _ in turns_of(game, review["colour"])][:21]
    return sum(early) + sum(played["luck"] for played in review["rounds"][21:])


def history_of(solo_games, ended=1_700_000_000, **marks):
    """A history file with one game a minute, the last of which ends at `ended`."""
    entries = [
        {
            **record_to_json(game),
            "players": [{"colour": game.colours[0], "mine": True, **marks}],
            "finished_at": ended - 60 * back,
        }
        for back, game in enumerate(reversed(solo_games))
    ]
    return {"format": "knapp-history", "version": 1, "games": entries}
