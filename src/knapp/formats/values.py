"""The JSON form of each small rule value."""

from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from knapp.formats.reading import expect, field
from knapp.rules.colour import COLOURS
from knapp.rules.dice import Dice
from knapp.rules.grid import in_rows
from knapp.rules.layout import HOUSE_LAYOUT, Layout
from knapp.rules.move import Move
from knapp.rules.scoring import LINE_POINTS, Score
from knapp.rules.sheet import Sheet


class DiceJson(TypedDict):
    red: int
    blue: int
    black: int
    yellow: int
    green: int


class MoveJson(TypedDict):
    cell: str
    sum: int


class LegalMoveJson(MoveJson):
    points: int
    marks: int
    links: tuple[str, ...]
    row_points: int
    column_points: int


class ScoreJson(TypedDict):
    link_points: int
    extreme_points: int
    total: int
    marks: int
    row_points: list[int]
    column_points: list[int]
    links: list[tuple[str, str]]


def dice_to_json(dice: Dice) -> DiceJson:
    red, blue, black, yellow, green = dice.faces
    return {"red": red, "blue": blue, "black": black, "yellow": yellow, "green": green}


def dice_from_json(data: dict[str, Any]) -> Dice:
    return Dice(*(field(data, colour, int) for colour in COLOURS))


def move_to_json(move: Move) -> MoveJson:
    return {"cell": move.cell, "sum": move.sum}


def legal_move_to_json(sheet: Sheet, move: Move) -> LegalMoveJson:
    points, marks, links, row_points, column_points = sheet.gain(move)
    return {
        "cell": move.cell,
        "sum": move.sum,
        "points": points,
        "marks": marks,
        "links": links,
        "row_points": row_points,
        "column_points": column_points,
    }


def move_from_json(data: object) -> Move:
    move = expect(data, dict, "a move")
    return Move(field(move, "cell", str), field(move, "sum", int))


def layout_from_json(data: object) -> Layout:
    if data is None:
        return HOUSE_LAYOUT
    return Layout([expect(row, str, "a layout's row") for row in expect(data, list, '"layout"')])


def layout_from_letters(letters: Sequence[str]) -> Layout:
    """From its 25 letters in reading order."""
    return Layout(["".join(row) for row in in_rows(letters)])


def score_to_json(score: Score) -> ScoreJson:
    return {
        "link_points": score.link_points,
        "extreme_points": score.extreme_points,
        "total": score.total,
        "marks": score.marks,
        "row_points": [LINE_POINTS[links] for links in score.row_links],
        "column_points": [LINE_POINTS[links] for links in score.column_links],
        "links": list(score.links),
    }
