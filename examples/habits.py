"""The coach's five lessons as a bot. It counts up each move, and takes the highest.

Try it: knapp simulate --bot examples/habits.py:pupil --against greedy
"""

from functools import partial

from knapp import CELLS, Move

CORNERS = ("A1", "E1", "A5", "E5")
BESIDE = {
    cell: [c for c in CELLS if abs(ord(c[0]) - ord(cell[0])) + abs(int(c[1]) - int(cell[1])) == 1]
    for cell in CELLS
}


def numbers_beside(sheet, cell):
    return [sheet[other] for other in BESIDE[cell] if sheet[other]]


def points(position, move):
    """Count the points, and 1 more for each link."""
    gain = position.sheet.gain(move)
    return gain.points + len(gain.links)


def own(position, move):
    """Save your own colour: such a cell costs 2½."""
    return -2.5 if position.layout[move.cell] == position.colour else 0


def waste(position, move):
    """A cell costs half the most that its links could score, and each missed link 1½."""
    beside = numbers_beside(position.sheet, move.cell)
    linking = {n + step for n in beside for step in (-1, 1)} - {1, 13}
    gains = [position.sheet.gain(Move(move.cell, number)) for number in linking]
    most = max((gain.points - 2 * gain.marks for gain in gains), default=0)
    return -most / 2 - 1.5 * sum(abs(n - move.sum) != 1 for n in beside)


def gaps(position, move):
    """Look across each free neighbour: the same number earns 1, two apart ½, any other costs ½."""
    free = [cell for cell in BESIDE[move.cell] if not position.sheet[cell]]
    across = [n for cell in free for n in numbers_beside(position.sheet, cell)]
    return sum({0: 1, 2: 0.5}.get(abs(n - move.sum), -0.5) for n in across)


def place(position, move):
    """Alone costs 1. A 2 or 12 costs ½ for each free neighbour, and others 1 in a corner."""
    beside = numbers_beside(position.sheet, move.cell)
    alone = 0 if beside else 1
    if move.sum in (2, 12):
        return -alone - (len(BESIDE[move.cell]) - len(beside)) / 2
    return -alone - (move.cell in CORNERS)


HABITS = [points, own, waste, gaps, place]


def pupil(position, rng, habits=HABITS):
    def count(move):
        return sum(habit(position, move) for habit in habits), rng.random()

    return max(position.legal_moves(), key=count)


def lacking(habit):
    return partial(pupil, habits=[other for other in HABITS if other is not habit])


no_points, no_own, no_waste, no_gaps, no_place = map(lacking, HABITS)
