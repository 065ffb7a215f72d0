from enum import StrEnum
from typing import NoReturn

from knapp.rules.errors import InvalidValue, shown


class Colour(StrEnum):
    """The colour of a die, a cell or a player. Equal to its English name."""

    RED = "red"
    BLUE = "blue"
    BLACK = "black"
    YELLOW = "yellow"
    GREEN = "green"

    @property
    def letter(self) -> str:
        """R, B, K (black), Y or G."""
        return LETTERS[COLOURS.index(self)]

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InvalidValue(
            "bad_colour", f"{shown(value)} is not a colour; use red, blue, black, yellow or green"
        )


COLOURS = tuple(Colour)
LETTERS = "RBKYG"
