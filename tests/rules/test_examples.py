"""The worked examples of the rules."""

import pytest

from knapp import CELLS, HOUSE_LAYOUT, Colour, Dice, IllegalMove, Move, Position, Rank, Sheet
from knapp.rules.grid import EDGES
from knapp.rules.scoring import places
from tests.support.games import sheet

YELLOW = Position(
    "yellow",
    sheet("""
        .  4  .  .  .
        9  .  6  .  .
        .  8  .  .  .
        .  .  4  .  .
        .  .  . 10  .
    """),
    Dice(red=2, blue=6, black=2, yellow=4, green=1),
)
FULL = sheet("""
     9  4 10  9 10
    10  3  4  3 11
     5  4  3  4 12
     6  5  4 12 11
     4  6 12 11 10
""")


def row(numbers):
    return sheet(numbers + " ." * 20)


def test_each_colour_takes_its_sums():
    takes = {"yellow": [5, 6, 10], "green": [5], "red": [6], "black": [6], "blue": [10]}
    moves = YELLOW.legal_moves()
    assert len(moves) == 27
    assert moves == [Move(c, n) for c in YELLOW.sheet.free_cells for n in takes[HOUSE_LAYOUT[c]]]
    assert {move.cell for move in moves if HOUSE_LAYOUT[move.cell] == "yellow"} == {
        *("D1", "B2", "E3", "A5")
    }


def test_links_that_a_five_makes():
    assert YELLOW.sheet.gain(Move("B2", 5)).links == ("B1", "C2")
    assert YELLOW.sheet.gain(Move("D4", 5)).links == ("C4",)


def test_illegal_moves_are_refused_with_their_reason():
    with pytest.raises(IllegalMove, match="A1 is red and takes 6, not 5"):
        YELLOW.play(Move("A1", 5))
    with pytest.raises(IllegalMove, match="B1 already holds 4"):
        YELLOW.play(Move("B1", 10))
    for cell in CELLS:
        with pytest.raises(IllegalMove):
            YELLOW.play(Move(cell, 8))


def test_marks():
    score = row("4 10 12 . .").score
    assert (score.marks, score.extreme_points) == (4, 8)


def test_a_full_sheet():
    score = FULL.score
    assert (score.row_links, score.column_links) == ((2, 2, 3, 3, 2), (2, 4, 2, 2, 4))
    assert (score.link_points, score.marks, score.extreme_points) == (50, 22, 44)
    assert (score.total, score.rank) == (94, "professional")


def test_the_chequerboard_and_the_sevens():
    score = Sheet([12 - index % 2 for index in range(25)]).score
    assert (score.link_points, score.marks, score.total) == (100, 38, 176)
    assert Sheet([7] * 25).score.total == 0


@pytest.mark.parametrize(
    ("numbers", "points"),
    [
        ("5 5 7 9 9", 0),
        ("12 2 12 . .", 0),
        ("5 6 . 7 .", 1),
        ("5 6 6 8 9", 3),
        ("5 6 7 8 8", 6),
        ("5 6 5 6 5", 10),
    ],
)
def test_points_for_a_line(numbers, points):
    assert row(numbers).score.link_points == points


def test_diagonals_and_the_ends_of_rows_make_no_link():
    assert sheet("5 . . . 7  8 6 . . ." + " ." * 15).score.links == ()


def test_rank_bands():
    bands = {
        "try-again": (0, 40),
        "getting-there": (41, 50),
        "advanced": (51, 60),
        "specialist": (61, 70),
        "veteran": (71, 80),
        "professional": (81, 99),
        "master": (100, 176),
    }
    for rank, (low, high) in bands.items():
        assert Rank.of(low) == Rank.of(high) == rank


def test_a_tie_goes_to_link_points_and_then_is_shared():
    by_links, by_marks, lower = row("5 6 5 6 ."), row("2 . 4 . ."), row("5 6 . . .")
    assert by_links.score.total == by_marks.score.total
    assert places([s.score for s in (by_marks, lower, by_links)]) == [2, 3, 1]
    assert places([s.score for s in (by_links, by_links, by_marks)]) == [1, 1, 3]


def test_the_house_layout_is_a_latin_square_whose_colours_never_touch():
    for line in (*HOUSE_LAYOUT.rows, *zip(*HOUSE_LAYOUT.rows, strict=True)):
        assert set(line) == {colour.letter for colour in Colour}
    assert all(HOUSE_LAYOUT.colours[a] != HOUSE_LAYOUT.colours[b] for a, b, _ in EDGES)


def test_a_sheet_prints_with_its_crosses():
    assert str(FULL).splitlines()[:4] == [
        "    A    B    C    D    E",
        "1   9    4   10 x  9 x 10   3",
        "    x    x              x",
        "2  10    3 x  4 x  3   11   3",
    ]
    assert str(FULL).endswith("3   10    3    3   10\nlinks 50 + extremes 44 = 94")
