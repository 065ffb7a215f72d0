from collections.abc import Sequence
from typing import Protocol

from knapp.rules.colour import Colour
from knapp.rules.layout import Layout
from knapp.rules.move import Move
from knapp.rules.position import Position
from knapp.rules.sheet import Sheet


class Evaluator(Protocol):
    """All that the coach needs of an engine. The module `knapp.bots` is one."""

    def rank_moves(self, position: Position) -> Sequence[tuple[Move, float]]:
        """Every legal move with the final total expected after it, best first."""

    def expected_total(self, colour: Colour, sheet: Sheet, layout: Layout) -> float:
        """The final total expected before the roll."""

    def luck_of(self, position: Position) -> float:
        """A rough worth of this roll, whose mean over all rolls is exactly zero."""

    def extremes_ahead(
        self, colour: Colour, sheet: Sheet, layout: Layout, faces: Sequence[int]
    ) -> float:
        """The mean points for extremes that `instant` adds, in as many games as `faces` last for.

        Five faces make a roll, with the player's own die first.
        """
