from knapp.rules.colour import Colour
from knapp.rules.game import Game
from knapp.rules.move import Move
from knapp.rules.position import Position
from knapp.rules.sheet import Sheet


def turns_of(game: Game, colour: Colour | None = None) -> list[tuple[Position, Move]]:
    """What a player faced in each closed round, and their move. By default, the first player's."""
    colour = colour or game.colours[0]
    sheet, turns = Sheet(), []
    for closed in game.rounds:
        move = closed.moves[colour]
        turns.append((Position(colour, sheet, closed.dice, game.layout), move))
        sheet = sheet.write(move)
    return turns
