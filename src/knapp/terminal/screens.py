"""What a game in the terminal shows. A turn fits in 80×24."""

from itertools import pairwise

from rich.text import Text

from knapp.locales import Words
from knapp.rules.colour import Colour
from knapp.rules.game import ROUNDS, Game
from knapp.terminal.console import plain_console
from knapp.terminal.drawing import STYLES, draw_dice, draw_sheet


class Screens:
    def __init__(self, t: Words) -> None:
        self.t = t
        self.console = plain_console()

    def name(self, game: Game, colour: Colour) -> str:
        return game.players[game.colours.index(colour)].name or self.t(f"player.{colour}")

    def show_turn(self, game: Game, colour: Colour) -> None:
        """Starts on a clean screen, which also hides the last player's move."""
        t, position = self.t, game.position(colour)
        self.console.clear()
        heading = t("play.round", round=game.round, rounds=ROUNDS)
        self.console.print(f"{heading} - {self.name(game, colour)}", style="bold")
        self.console.print(draw_dice(position.dice, colour), end="\n\n")
        self.console.print(draw_sheet(position.sheet, game.layout), end="\n\n")
        for player in game.colours:
            self.console.print(self._standing(game, player), no_wrap=True, overflow="ellipsis")

    def show_results(self, game: Game) -> None:
        t, places = self.t, game.places()
        ranked = sorted(game.colours, key=places.__getitem__)
        self.console.clear()
        for colour in ranked:
            self.console.print(draw_sheet(game.sheet(colour), game.layout))
            self.console.print(
                Text(f"{places[colour]}. ") + self._standing(game, colour), end="\n\n"
            )
        winners = [self.name(game, colour) for colour in ranked if places[colour] == 1]
        solo = t(f"rank.{game.sheet(ranked[0]).score.rank}")
        wins = t("results.wins", count=len(winners), names=", ".join(winners))
        self.console.print(wins if len(ranked) > 1 else solo, style="bold")
        for ahead, behind in pairwise(ranked):
            if game.sheet(ahead).score.total == game.sheet(behind).score.total:
                self.console.print(self._tie(game, ahead, behind))

    def _tie(self, game: Game, ahead: Colour, behind: Colour) -> str:
        more, fewer, places = game.sheet(ahead).score, game.sheet(behind).score, game.places()
        return self.t(
            "results.tie_shared" if places[ahead] == places[behind] else "results.tie_broken",
            total=more.total,
            more=more.link_points,
            fewer=fewer.link_points,
            ahead=self.name(game, ahead),
            behind=self.name(game, behind),
        )

    def _standing(self, game: Game, colour: Colour) -> Text:
        score = game.sheet(colour).score
        name = Text(self.name(game, colour))
        name.truncate(14, overflow="ellipsis", pad=True)
        parts = self.t("score.parts", links=score.link_points, extremes=score.extreme_points)
        line = Text.assemble(
            (f" {colour.letter} ", STYLES[colour]), " ", name, f" {parts} {score.total}"
        )
        if game.rounds and not game.finished:
            move, points = game.rounds[-1].moves[colour], game.rounds[-1].points[colour]
            line.append(
                f"  ({self.t('review.move', cell=move.cell, sum=move.sum)}, +{points})", "dim"
            )
        return line
