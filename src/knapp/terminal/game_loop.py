import sys
from collections.abc import Callable
from random import Random

from knapp.arena.players import ask_bot
from knapp.rules.colour import Colour
from knapp.rules.dice import Dice
from knapp.rules.errors import InvalidValue, cut
from knapp.rules.game import Game
from knapp.rules.move import Move
from knapp.terminal.party import Party
from knapp.terminal.screens import Screens
from knapp.terminal.typing_moves import read_move

# Far beyond any person. They end the game when a pipe pours in something other than moves.
MOST_TRIES = LONGEST_LINE = 1000


def play_rounds(party: Party, screens: Screens, seed: int, keep: Callable[[], None]) -> None:
    """Keeps `party` up to date, and calls `keep` before each move."""
    while not party.game.finished:
        number = party.game.round
        if party.game.dice is None:
            party.game = party.game.roll(Dice.roll(Random(f"{seed} dice {number}")))
        for colour in party.game.waiting_for:
            keep()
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
    for _ in range(MOST_TRIES):
        typed = _read_line(f"{t('play.your_move')}: ")
        if typed.strip().lower() == "q":
            raise EOFError
        answer = read_move(typed, game.position(colour), t)
        if isinstance(answer, Move):
            return answer
        screens.console.print(answer, style="bold")
    raise InvalidValue("unreadable", f"{MOST_TRIES:,} lines in a row were no legal move")


def _read_line(prompt: str) -> str:
    if sys.stdin.isatty():
        return input(prompt)
    print(prompt, end="", flush=True)
    if not (line := sys.stdin.readline(LONGEST_LINE + 1)):
        raise EOFError
    if len(line := line.removesuffix("\n")) > LONGEST_LINE:
        raise InvalidValue("too_large", f"a line of over {LONGEST_LINE:,} characters is no move")
    print(cut(line, 40))
    return line
