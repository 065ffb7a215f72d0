import subprocess
import sys

import pytest

from knapp import Dice, Game, InvalidValue, Layout, Move, OutOfTurn, Player, Sheet
from tests.support.games import random_game

ONES = Dice(1, 1, 1, 1, 1)


def test_a_round_closes_with_its_last_move():
    rolled = Game.new(["red", "blue"]).roll(ONES)
    half = rolled.play("red", Move("A1", 2)).play("red", Move("B1", 2))
    assert half.waiting_for == ("blue",)
    assert half.sheet("red") == Sheet()
    assert half.take_back("red") == rolled
    closed = half.play("blue", Move("E5", 2))
    assert (closed.round, closed.roller, closed.dice) == (2, "blue", None)
    assert (closed.sheet("red")["A1"], closed.sheet("red")["B1"]) == (None, 2)


def test_steps_out_of_turn():
    game = Game.new(["red"])
    with pytest.raises(OutOfTurn, match="no roll yet"):
        game.play("red", Move("A1", 2))
    with pytest.raises(OutOfTurn, match="already has its roll"):
        game.roll(ONES).roll(ONES)
    with pytest.raises(OutOfTurn, match="over"):
        random_game(1).roll(ONES)


def test_games_are_hashable_values():
    assert len({random_game(1), random_game(1), random_game(2)}) == 2


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Dice(1, 2, 3, 4, 7), "green die shows 1 to 6, not 7"),
        (lambda: Dice(True, 2, 3, 4, 5), "red die"),
        (lambda: Move("F1", 5), "'F1' is not a cell"),
        (lambda: Move("B3", 13), "B3: 13 is not a sum of two dice"),
        (lambda: Sheet([7] * 24), "25 cells, not 24"),
        (lambda: Layout(["RBKYG"] * 4), "five rows, not 4"),
        (lambda: Layout(["RBKYG"] * 4 + ["RBKY"]), "row 5 has 4 cells"),
        (lambda: Layout(["RBKYG"] * 4 + ["RBKYX"]), "E5: 'X' is not"),
        (lambda: Layout(["RBKYG"] * 4 + ["RBKYR"]), "red has 6 and green has 4"),
        (lambda: Game.new(["red"], ["RBKYG"] * 5), "must be a Layout"),
        (lambda: Game.new(["red"]).roll(ONES).play("red", ("A1", 2)), "is not a Move"),
        (lambda: Game.new([]), "at least one player"),
        (lambda: Game.new(["red", "red"]), "different colour"),
        (lambda: Game.new(["pink"]), "'pink' is not a colour"),
        (lambda: Game.new(["red"]).sheet("blue"), "nobody plays blue"),
        (lambda: Player("red", "x" * 41), "at most 40"),
    ],
)
def test_impossible_values_name_their_cause(make, cause):
    with pytest.raises(InvalidValue, match=cause):
        make()


def test_importing_the_rules_loads_neither_server_nor_engine():
    heavy = "{'fastapi', 'sqlalchemy', 'numpy', 'numba', 'pydantic', 'rich'}"
    script = f"import knapp, sys; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
