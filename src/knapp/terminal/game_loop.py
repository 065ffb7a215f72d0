import sys
from random import Random

from knapp.arena.players import ask_bot
from knapp.rules.colour import Colour
from knapp.rules.dice import Dice
from knapp.rules.game import Game
from knapp.rules.move import Move
from knapp.terminal.party import Party
from knapp.terminal.screens import Screens
from knapp.terminal.typing_moves import read_move


def play_rounds(party: Party, screens: Screens, seed: int) -> None:
    """Keeps `party` up to date, so that it can be saved whenever this is interrupted."""
    while not party.game.finished:
        number = party.game.round
        if party.game.dice is None:
            party.game = party.game.roll(Dice.roll(Random(f"{seed} dice {number}")))
        for colour in party.game.waiting_for:
            if colour in party.bots:
                own_seed = Random(f"{seed} {colour} {number}").getrandbits(32)
                move = ask_bot(party.bots[colour], party.game.position(colour), own_seed)
            else:
                move = _ask_person(party.game, colour, screens)
            party.game = party.game.play(colour, move)


def _ask_person(game: Game, colour: Colour, screens: Screens) -> Move:
    t = screens.t
    screens.show_turn(game, colour)
    if game.round <= 2:
        screens.console.print(t("terminal.how"), style="dim")
    while True:
        typed = input(f"{t('play.your_move')}: ")
        if not sys.stdin.isatty():
            print(typed)
        if typed.strip().lower() == "q":
            raise EOFError
        answer = read_move(typed, game.position(colour), t)
        if isinstance(answer, Move):
            return answer
        screens.console.print(answer, style="bold")
