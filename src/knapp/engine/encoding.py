"""Rule values to the engine's arrays, and moves back."""

import numpy as np

from knapp.engine.board import STRIDE
from knapp.rules.colour import COLOURS, Colour
from knapp.rules.dice import Dice
from knapp.rules.grid import CELLS, index_of
from knapp.rules.layout import Layout
from knapp.rules.move import Move
from knapp.rules.sheet import Sheet


def encode_board(colour: Colour, sheet: Sheet, layout: Layout) -> np.ndarray:
    own = COLOURS.index(colour)
    numbers = [number or 0 for number in sheet.numbers]
    return np.array(numbers + [(COLOURS.index(c) - own) % 5 for c in layout.colours], np.int8)


def encode_dice(colour: Colour, dice: Dice) -> np.ndarray:
    own = COLOURS.index(colour)
    return np.array(dice.faces[own:] + dice.faces[:own], np.int8)


def encode_move(move: Move) -> int:
    return index_of(move.cell) * STRIDE + move.sum


def decode_move(move: int) -> Move:
    cell, number = divmod(int(move), STRIDE)
    return Move(CELLS[cell], number)
