from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Self

from knapp.rules.colour import COLOURS, LETTERS, Colour
from knapp.rules.errors import InvalidValue, shown
from knapp.rules.grid import CELLS, SIZE, from_rows, in_rows, index_of


@dataclass(frozen=True, slots=True, init=False)
class Layout:
    """The colour of every cell, as five rows of the letters R, B, K (black), Y and G.

    Raises `InvalidValue` unless each colour has five cells.

    >>> HOUSE_LAYOUT["C1"]
    <Colour.BLACK: 'black'>
    """

    rows: tuple[str, ...]
    colours: tuple[Colour, ...] = field(repr=False, compare=False)

    def __init__(self, rows: Sequence[str]) -> None:
        letters = from_rows(rows, "layout")
        for cell, letter in zip(CELLS, letters, strict=True):
            if letter not in tuple(LETTERS):
                raise InvalidValue("bad_layout", f"{cell}: {shown(letter)} is not R, B, K, Y or G")
        colours = tuple(COLOURS[LETTERS.index(letter)] for letter in letters)
        counts = [f"{c} has {colours.count(c)}" for c in COLOURS if colours.count(c) != SIZE]
        if counts:
            raise InvalidValue(
                "bad_layout", f"each colour needs five cells, but {' and '.join(counts)}"
            )
        object.__setattr__(self, "rows", tuple("".join(row) for row in rows))
        object.__setattr__(self, "colours", colours)

    @classmethod
    def shuffled(cls, rng: Random) -> Self:
        """Any layout, each as likely as any other."""
        letters = rng.sample(LETTERS * SIZE, len(CELLS))
        return cls(["".join(row) for row in in_rows(letters)])

    def __getitem__(self, cell: str) -> Colour:
        return self.colours[index_of(cell)]

    def __str__(self) -> str:
        return "\n".join(" ".join(row) for row in self.rows)


def check_layout(layout: Layout | None) -> Layout | None:
    """For the arguments where None shuffles each game. Anything else raises `InvalidValue`."""
    if not isinstance(layout, Layout | None):
        raise InvalidValue("bad_layout", "layout is a knapp.Layout, or None to shuffle each game")
    return layout


# Our own, not the publisher's: each colour once in every line, and never touching itself.
HOUSE_LAYOUT = Layout(["RBKYG", "KYGRB", "GRBKY", "BKYGR", "YGRBK"])
