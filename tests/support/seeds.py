"""All dice in a test follow from its name and the run's seed, so that a failure can be replayed."""

import os
from random import Random

RUN = os.environ.get("KNAPP_SEED", "0")
_seeds = Random(RUN)


def begin(test):
    _seeds.seed(f"{RUN} {test}")


def new_seed():
    """For each server and each tab."""
    return _seeds.randrange(1, 2**31 - 1)
