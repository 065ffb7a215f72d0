"""One player's side of an environment: observation, action mask and reward."""

import operator
from random import Random
from typing import SupportsIndex

import numpy as np
from gymnasium import spaces

from knapp.rules.colour import COLOURS, Colour
from knapp.rules.dice import Dice
from knapp.rules.errors import InvalidValue
from knapp.rules.game import ROUNDS
from knapp.rules.grid import CELLS, index_of
from knapp.rules.layout import Layout
from knapp.rules.move import SUMS, Move
from knapp.rules.position import Position
from knapp.rules.sheet import Sheet

_MOVES = [Move(cell, number) for cell in CELLS for number in SUMS]
_FIRST_ACTION = {cell: len(SUMS) * index_of(cell) - SUMS.start for cell in CELLS}
ACTIONS = len(_MOVES)


def action_of(move: Move) -> int:
    """11 × the cell's place in reading order + the sum − 2."""
    return _FIRST_ACTION[move.cell] + move.sum


def move_of(action: SupportsIndex) -> Move:
    if not 0 <= operator.index(action) < ACTIONS:
        raise InvalidValue("bad_action", f"an action is 0 to {ACTIONS - 1}, not {action}")
    return _MOVES[action]


def observation_space() -> spaces.Box:
    """25 numbers (0 if free), 25 colours, five dice (0 once the game is over), one's own colour."""
    return spaces.Box(0, np.array([12] * 25 + [4] * 25 + [6] * 5 + [4]), dtype=np.int8)


def deal(rng: np.random.Generator, layout: Layout | None) -> tuple[Layout, list[Dice]]:
    rolls = [Dice(*faces) for faces in rng.integers(1, 7, (ROUNDS, 5)).tolist()]
    return layout or Layout.shuffled(Random(int(rng.integers(2**63)))), rolls


class Agent:
    def __init__(self, colour: Colour, layout: Layout, rolls: list[Dice]) -> None:
        self._colour = colour
        self._layout = layout
        self._rolls = iter(rolls)
        self._observation = np.zeros(56, np.int8)
        self._observation[25:50] = [COLOURS.index(cell) for cell in layout.colours]
        self._observation[55] = COLOURS.index(colour)
        self._next_round(Sheet())

    def observe(self) -> np.ndarray:
        return self._observation.copy()

    def play(self, action: SupportsIndex) -> tuple[float, bool]:
        """The points, and whether the action was illegal. If so, the first legal move is played."""
        if self.position is None:
            raise InvalidValue("game_over", "the game is over; call reset")
        illegal = operator.index(action) not in self._legal
        action = self._legal[0] if illegal else operator.index(action)
        move, before = _MOVES[action], self.sheet
        self._observation[action // len(SUMS)] = move.sum
        self._next_round(before.write(move))
        return float(self.sheet.score.total - before.score.total), illegal

    def render(self, mode: str | None) -> str | None:
        dice = self.position.dice if self.position else None
        roll = ", ".join(f"{colour} {dice[colour]}" for colour in COLOURS) if dice else "game over"
        text = f"{self._colour}: {roll}\n{self.sheet}\n"
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None

    def _next_round(self, sheet: Sheet) -> None:
        dice = next(self._rolls, None)
        self.sheet = sheet
        self.position = Position(self._colour, sheet, dice, self._layout) if dice else None
        self._legal = (
            [action_of(move) for move in self.position.legal_moves()] if self.position else []
        )
        self._observation[50:55] = dice.faces if dice else 0
        self.mask = np.zeros(ACTIONS, np.int8)
        self.mask[self._legal] = 1
