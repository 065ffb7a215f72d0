from hypothesis import assume, given

from knapp import CELLS, Colour, IllegalMove, Move, Position, Sheet, read_record, write_record
from tests.support.games import colours, games, layouts, rolls, sheets


@given(colours, sheets, rolls, layouts)
def test_a_legal_move_exists_and_is_what_two_dice_allow(colour, sheet, dice, layout):
    assume(sheet.free_cells)
    position = Position(colour, sheet, dice, layout)
    by_the_book = {
        Move(cell, dice[colour] + dice[other])
        for other in set(Colour) - {colour}
        for cell in sheet.free_cells
        if layout[cell] in (colour, other)
    }
    assert by_the_book
    assert sorted(position.legal_moves(), key=str) == sorted(by_the_book, key=str)
    for move in (Move(cell, number) for cell in CELLS for number in range(2, 13)):
        try:
            gained = position.play(move).score.total - sheet.score.total
        except IllegalMove:
            assert move not in by_the_book
        else:
            assert move in by_the_book
            assert gained == position.points(move)


@given(sheets)
def test_turning_mirroring_and_inverting_keep_the_score(sheet):
    turned = Sheet.from_rows(list(zip(*sheet.rows[::-1], strict=True)))
    mirrored = Sheet.from_rows([row[::-1] for row in sheet.rows])
    inverted = Sheet([number and 14 - number for number in sheet.numbers])
    for image in (turned, mirrored, inverted):
        assert image.score.link_points == sheet.score.link_points
        assert image.score.total == sheet.score.total


@given(games)
def test_a_record_replays_to_the_same_sheets(game):
    replayed = read_record(write_record(game))
    assert replayed == game
    for colour in game.colours:
        assert replayed.sheet(colour) == game.sheet(colour)
        assert sum(r.points[colour] for r in game.rounds) == game.sheet(colour).score.total
