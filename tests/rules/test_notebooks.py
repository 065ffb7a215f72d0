from xml.etree import ElementTree

from knapp import Dice, Game, Layout, Move, Player, Position, Sheet
from tests.support.games import random_game

SHEET = Sheet().write(Move("B1", 4)).write(Move("B2", 5))
DICE = Dice(2, 6, 2, 4, 1)
ROWS = ". 4 . . . / . 5 . . . / . . . . . / . . . . . / . . . . ."


def drawn(value, tag="text"):
    return ElementTree.fromstring(value._repr_svg_()).findall(f".//{{*}}{tag}")


def texts(value):
    return [element.text for element in drawn(value)]


def test_a_repr_is_one_readable_line():
    assert repr(SHEET) == f"<Sheet {ROWS}, total 3>"
    assert repr(Position("red", SHEET, DICE)) == f"<Position of red, {DICE}, {SHEET!r}>"
    assert "'RRRRR'" in repr(Position("red", SHEET, DICE, Layout([c * 5 for c in "RBKYG"])))
    game = Game.new([Player("red", "Ana"), "blue"])
    assert repr(game) == "<Game, round 1, waiting for the roll: red 'Ana' 0, blue 0>"
    assert "waiting for blue:" in repr(game.roll(DICE).play("red", Move("A1", 8)))
    assert repr(random_game(1)).startswith("<Game, finished: red ")


def test_a_sheet_draws_its_numbers_and_links_and_a_position_its_sums():
    assert [t.text for t in drawn(SHEET) if t.get("font-weight") == "bold"] == ["4", "5"]
    assert len(drawn(SHEET, "path")) == 1
    assert "links 1 + extremes 2 = 3" in texts(SHEET)
    assert texts(Position("yellow", SHEET, DICE)).count("5 6") == 4


def test_a_game_draws_every_sheet_with_names_as_text_and_no_open_move():
    name = "<script>&\uffff"
    game = random_game(1, [Player("red", name), "blue", "green", "black"], rounds=12).roll(DICE)
    assert name[:-1] in texts(game)
    assert len(drawn(game, "circle")) == 100
    moved = game.play("blue", game.position("blue").legal_moves()[0])
    assert texts(moved)[1:] == texts(game)[1:]
