import pytest

from knapp import Colour, Dice, Game, KnappError, Layout, Move, Position, Sheet

LONG = "x" * 900_000
DICE = Dice(1, 2, 3, 4, 5)
CALLS = {
    "is not a colour": lambda: Game.new([LONG]),
    "die shows 1 to 6": lambda: Dice(LONG, 1, 1, 1, 1),
    "is not a cell": lambda: Move(LONG, 7),
    "is not a sum": lambda: Sheet([[7] * 100_000] * 25),
    "is not R, B, K": lambda: Layout([[LONG] * 5] * 5),
    "is not a Move": lambda: Position(Colour.RED, Sheet(), DICE).play(LONG),
}


@pytest.mark.parametrize("cause", CALLS)
def test_a_long_value_is_quoted_briefly(cause):
    with pytest.raises(KnappError, match=cause) as refusal:
        CALLS[cause]()
    assert len(refusal.value.message) < 120
