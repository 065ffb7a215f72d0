"""A training run: play, remember, learn. Each step depends only on the seed and the step before."""

import zipfile
from pathlib import Path
from typing import BinaryIO

import numpy as np

from knapp.engine.board import BOARD, COLOUR, FORMS
from knapp.engine.features import FEATURES
from knapp.engine.network import BIASES, OUTPUTS, SECOND
from knapp.engine.training.learning import FIRST, PARAMETERS, add_gradients, take_step
from knapp.engine.training.self_play import play_for_targets
from knapp.engine.weights import aligned_zeros, empty_weights
from knapp.rules.colour import COLOURS
from knapp.rules.errors import InvalidValue
from knapp.rules.layout import HOUSE_LAYOUT

GAMES_PER_STEP = 24
BOARDS_PER_STEP = 25 * GAMES_PER_STEP
BATCH = 2048
MEMORY = 400 * BOARDS_PER_STEP
PEAK_RATE = 1e-3
HOUSE_SHARE = 0.35
# Some games are played badly, so that the coach can also judge a beginner's sheet.
CARELESS_SHARE = 0.08

_HOUSE = np.array([COLOURS.index(colour) for colour in HOUSE_LAYOUT.colours])


class Trainer:
    def __init__(self, games: int, seed: int) -> None:
        self.games = games
        self.seed = seed
        self.steps = -(-games // GAMES_PER_STEP)
        self.step = 0
        self.weights = empty_weights()
        self._state = aligned_zeros(3 * PARAMETERS, np.float32)
        self._gradients = aligned_zeros(PARAMETERS, np.float32)
        self._touched = np.zeros(FEATURES, np.bool_)
        self._boards = np.zeros((MEMORY, BOARD), np.int8)
        self._targets = np.zeros(MEMORY)

        rng = np.random.default_rng([seed, 0])
        dense = self._state[FIRST:PARAMETERS]
        self._state[:FIRST] = rng.uniform(-0.02, 0.02, FIRST)
        dense[:BIASES] = rng.uniform(-0.07, 0.07, BIASES)
        dense[OUTPUTS:] = rng.uniform(-0.2, 0.2, SECOND)
        self._copy_to_weights()

    def advance(self) -> float:
        """Takes one step, and returns its root mean square error in points."""
        rng = np.random.default_rng([self.seed, 1 + self.step])
        done = self.step / self.steps
        self._play(rng, temperature=0.45 - 0.3 * done, carry=0.7 - 0.5 * done)
        picked = rng.integers(min((self.step + 1) * BOARDS_PER_STEP, MEMORY), size=BATCH)
        error = add_gradients(
            self.weights,
            self._boards[picked],
            rng.integers(FORMS, size=BATCH),
            self._targets[picked],
            self._gradients,
            self._touched,
        )
        rate = PEAK_RATE * min((self.step + 1) / 500, 1) * (0.004 + (1 - done) ** 2)
        take_step(self.weights, self._state, self._gradients, self._touched, rate)
        self.step += 1
        return float(np.sqrt(error))

    def save(self, file: BinaryIO) -> None:
        run = np.array([self.games, self.seed, self.step])
        np.savez(file, run=run, state=self._state, boards=self._boards, targets=self._targets)

    def restore(self, path: Path) -> None:
        try:
            with np.load(path, allow_pickle=False) as saved:
                games, seed, self.step = saved["run"].tolist()
                self._state[:] = saved["state"]
                self._boards[:] = saved["boards"]
                self._targets[:] = saved["targets"]
        except (EOFError, KeyError, OSError, TypeError, ValueError, zipfile.BadZipFile):
            raise InvalidValue("bad_checkpoint", f"{path} is not a usable checkpoint") from None
        if (games, seed) != (self.games, self.seed):
            raise InvalidValue(
                "bad_checkpoint",
                f"{path} is from a run with --games {games} --seed {seed}; repeat or delete it",
            )
        self._copy_to_weights()

    def _play(self, rng: np.random.Generator, temperature: float, carry: float) -> None:
        starts = np.zeros((GAMES_PER_STEP, BOARD), np.int8)
        house = (_HOUSE + rng.integers(5, size=(GAMES_PER_STEP, 1))) % 5
        at_home = rng.random((GAMES_PER_STEP, 1)) < HOUSE_SHARE
        starts[:, COLOUR:] = np.where(at_home, house, rng.permuted(house, axis=1))
        careless = rng.random(GAMES_PER_STEP) < CARELESS_SHARE
        temperatures = np.where(careless, 2 ** rng.uniform(-0.7, 2.7, GAMES_PER_STEP), temperature)
        dice = rng.integers(1, 7, (BOARDS_PER_STEP, 5), np.int8)
        start = self.step * BOARDS_PER_STEP % MEMORY
        room = slice(start, start + BOARDS_PER_STEP)
        seed = int(rng.integers(2**32))
        boards, targets = self._boards[room], self._targets[room]
        play_for_targets(self.weights, starts, dice, temperatures, seed, carry, boards, targets)

    def _copy_to_weights(self) -> None:
        """A step of size zero on a copy, which leaves the moments as they are."""
        every_row = np.ones(FEATURES, np.bool_)
        take_step(self.weights, self._state.copy(), self._gradients, every_row, 0.0)
