"""The medals that each bot earns, and how its luck leans: python -m benchmarks.medals"""

import re
import statistics
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.report import print_table
from examples.habits import pupil
from knapp import Colour, bots
from knapp.coach.reviewing import review_player
from tests.support.games import bot_game, fair_luck

GAMES = 300
SOURCE = (Path(__file__).parents[1] / "web/rules/medals.js").read_text("utf-8")
MOST_LOST = {medal: int(most) for medal, most in re.findall(r"(gold|silver|bronze): (\d+)", SOURCE)}
PLAYERS = ("random", "beginner", "easy", "greedy", "medium", "hard", "five habits", "instant")


def row(name: str) -> list[str]:
    bot = pupil if name == "five habits" else getattr(bots, name)
    games = [bot_game(bot, 50_000 + n, list(Colour)[n % 5]) for n in range(GAMES)]
    reviews = [review_player(bots, game, game.players[0]) for game in games]
    won = [next((m for m, most in MOST_LOST.items() if it["lost"] <= most), "") for it in reviews]
    luck = [it["luck"] - fair_luck(game, it) for game, it in zip(games, reviews, strict=True)]
    error = statistics.stdev(luck) / GAMES**0.5
    shares = [f"{won.count(medal) / GAMES:.0%}" for medal in [*MOST_LOST, ""]]
    return [name, *shares, f"{statistics.mean(luck):+.2f} ± {error:.2f}"]


def main() -> None:
    with ProcessPoolExecutor() as pool:
        print_table(["bot", *MOST_LOST, "none", "luck leans by"], pool.map(row, PLAYERS))


if __name__ == "__main__":
    main()
