"""The coach's five lessons as a bot. It counts up each move, and takes the highest.

Try it: knapp simulate --bot examples/habits.py:pupil --against greedy
"""

from functools import partial

from knapp.coach.habits import HABITS


def pupil(position, rng, habits=HABITS):
    def count(move):
        return sum(habit(position, move) for habit in habits), rng.random()

    return max(position.legal_moves(), key=count)


def lacking(habit):
    return partial(pupil, habits=[other for other in HABITS if other is not habit])


no_points, no_own, no_waste, no_gaps, no_place = map(lacking, HABITS)
