import numpy as np
import pytest

from knapp.engine.chance import draw_bell, draw_bits, draw_uniform
from knapp.engine.jit import entry, pointer


@entry
def next_bits(state):
    return draw_bits(pointer(state))


@entry
def first_draws(state, uniform, bell):
    for seed in range(len(uniform)):
        state[0] = seed
        uniform[seed] = draw_uniform(pointer(state))
        bell[seed] = draw_bell(pointer(state))


def test_it_is_splitmix64():
    state = np.zeros(1, np.uint64)
    assert [next_bits(state) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_even_neighbouring_seeds_give_the_right_distributions():
    uniform, bell = np.zeros((2, 200_000))
    first_draws(np.zeros(1, np.uint64), uniform, bell)
    assert np.histogram(uniform, 10, (0, 1))[0] == pytest.approx(20_000, rel=0.03)
    assert (bell.mean(), bell.std()) == pytest.approx((0, 1), abs=0.01)
    assert np.mean(bell**4) / bell.var() ** 2 == pytest.approx(3, abs=0.04)
    assert abs(np.corrcoef(uniform, bell)[0, 1]) < 0.01
