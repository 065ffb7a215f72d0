"""Gradients of the Huber loss, and Adam.

Parameters, gradients and moments each lie in one flat array: the first layer, then the floats.
"""

import numpy as np

from knapp.engine.board import BOARD, count_free, transform
from knapp.engine.features import FEATURES, MOST_ACTIVE, count_left, list_rows
from knapp.engine.jit import Pointer, entry, integer, kernel, offset, pointer, scratch
from knapp.engine.network import (
    ACTIVE_ROOM,
    BIASES,
    DENSE,
    HIDDEN,
    OUTPUTS,
    SECOND,
    UNIT,
    finish,
    list_active,
    sum_rows,
)
from knapp.engine.simd import FLOATS, add_floats, add_scaled, dot, load, store
from knapp.engine.weights import Weights

FIRST = FEATURES * HIDDEN
PARAMETERS = FIRST + DENSE
# A slight pull towards zero on every active unit. Units that are off cost no time in play.
SPARSITY = 1e-4


@entry
def add_gradients(
    weights: Weights,
    boards: np.ndarray,
    forms: np.ndarray,
    targets: np.ndarray,
    gradients: np.ndarray,
    touched: np.ndarray,
) -> float:
    """Returns the mean squared error, and notes in `touched` which rows have a gradient."""
    first, dense = pointer(weights.first), pointer(weights.dense)
    board, left = scratch(np.int8, BOARD), scratch(np.int64, 5)
    rows, hidden = scratch(np.int64, MOST_ACTIVE), scratch(np.int16, HIDDEN)
    second, blame = scratch(np.float32, SECOND), scratch(np.float32, HIDDEN)
    squares = 0.0
    for sample in range(len(boards)):
        transform(offset(pointer(boards), sample * BOARD), forms[sample], board)
        count_left(board, left)
        count = list_rows(board, left, rows)
        sum_rows(first, rows, count, hidden)
        error = finish(dense, hidden, count_free(board), second) - targets[sample]
        squares += error * error
        slope = np.float32(min(max(error, -1.0), 1.0))
        _blame_hidden(dense, hidden, second, slope, offset(pointer(gradients), FIRST), blame)
        for at in range(count):
            touched[rows[at]] = True
            row = offset(pointer(gradients), rows[at] * HIDDEN)
            for block in range(0, HIDDEN, FLOATS):
                store(row, block, add_floats(load(row, block), load(blame, block)))
    return squares / len(boards)


@kernel
def _blame_hidden(
    dense: Pointer,
    hidden: Pointer,
    second: Pointer,
    slope: np.float32,
    gradients: Pointer,
    blame: Pointer,
) -> None:
    """Back from the output to the first layer's sums, adding the floats' gradients on the way."""
    passed, active = scratch(np.float32, SECOND), scratch(np.uint16, ACTIVE_ROOM)
    for unit in range(SECOND):
        passed[unit] = slope * dense[OUTPUTS + unit] if second[unit] != 0 else np.float32(0)
        gradients[BIASES + unit] += passed[unit]
        gradients[OUTPUTS + unit] += slope * second[unit]
    for unit in range(HIDDEN):
        blame[unit] = 0
    for place in range(list_active(hidden, active)):
        unit = active[place]
        start = unit * SECOND
        level = np.float32(hidden[unit]) * np.float32(1 / UNIT)
        store(gradients, start, add_scaled(load(gradients, start), level, load(passed, 0)))
        blame[unit] = dot(load(passed, 0), load(dense, start)) + np.float32(SPARSITY)


@entry
def take_step(
    weights: Weights, state: np.ndarray, gradients: np.ndarray, touched: np.ndarray, rate: float
) -> None:
    """One Adam step on `state` (parameters and two moments), copied into `weights`."""
    parameters, first = pointer(state), pointer(weights.first)
    for row in range(FEATURES):
        if touched[row]:
            touched[row] = False
            start = row * HIDDEN
            _adam(
                offset(parameters, start), offset(pointer(gradients), start), integer(HIDDEN), rate
            )
            for at in range(start, start + HIDDEN):
                first[at] = np.int32(np.rint(parameters[at] * np.float32(UNIT)))
    _adam(offset(parameters, FIRST), offset(pointer(gradients), FIRST), integer(DENSE), rate)
    for at in range(DENSE):
        weights.dense[at] = parameters[FIRST + at]


@kernel
def _adam(parameters: Pointer, gradients: Pointer, count: int, rate: float) -> None:
    means, squares = offset(parameters, PARAMETERS), offset(parameters, 2 * PARAMETERS)
    for at in range(count):
        # The tiny term keeps idle moments out of the subnormal range, where arithmetic crawls.
        gradient = gradients[at] + np.float32(1e-12)
        gradients[at] = 0
        means[at] += np.float32(0.1) * (gradient - means[at])
        squares[at] += np.float32(0.002) * (gradient * gradient - squares[at])
        parameters[at] -= np.float32(rate) * means[at] / (np.sqrt(squares[at]) + np.float32(1e-3))
