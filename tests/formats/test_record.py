import json

import pytest

from knapp import HOUSE_LAYOUT, KnappError, Move, read_record

DICE = {"red": 2, "blue": 6, "black": 2, "yellow": 4, "green": 1}
ROUND = {"dice": DICE, "moves": {"yellow": {"cell": "B2", "sum": 5}}}
RECORD = {
    "format": "knapp-game",
    "version": 1,
    "players": [{"colour": "yellow", "name": "Añá"}],
    "rounds": [ROUND],
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unknown_fields_are_ignored_and_the_layout_may_be_left_out(encoding):
    record = {**RECORD, "event": "club night", "rounds": [{**ROUND, "note": "!"}]}
    game = read_record(json.dumps(record, ensure_ascii=False).encode(encoding))
    assert game.layout == HOUSE_LAYOUT
    assert game.players[0].name == "Añá"
    assert game.rounds[0].moves == {"yellow": Move("B2", 5)}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "chess"}, "not a game record"),
        ({"version": 2}, "version 1, not 2"),
        ({"version": 10**4000}, r"version 1, not 10{17}\.\.\.0{18}$"),
        ({"players": [{"colour": "pink"}]}, "player 1: 'pink' is not a colour"),
        ({"rounds": None}, '"rounds" must be a list'),
        ({"rounds": [ROUND, ROUND]}, "round 2: yellow: B2 already holds 5"),
        ({"rounds": [{**ROUND, "moves": {}}]}, "round 1: yellow has no move"),
        ({"rounds": [{**ROUND, "moves": {"red": {}}}]}, "red has a move, but is not a player"),
        ({"rounds": [{**ROUND, "dice": {**DICE, "red": "2"}}]}, '"red" must be a whole number'),
    ],
)
def test_a_bad_record_names_place_and_cause(change, cause):
    with pytest.raises(KnappError, match=cause):
        read_record(json.dumps({**RECORD, **change}))


@pytest.mark.parametrize(
    "text", ["", "{", "[]", "[" * 100_000, "9" * 5000, b"\xff\xfa\xfb"], ids=len
)
def test_what_is_no_record_is_unreadable(text):
    with pytest.raises(KnappError) as refusal:
        read_record(text)
    assert refusal.value.code == "unreadable"


def test_the_encoding_of_names_is_never_guessed():
    with pytest.raises(KnappError, match="neither UTF-8 nor UTF-16"):
        read_record(json.dumps(RECORD, ensure_ascii=False).encode("cp1252"))


@pytest.mark.parametrize("length", [1, 15, 60, -1])
def test_a_record_that_is_cut_off_says_so(length):
    with pytest.raises(KnappError, match="may be cut off"):
        read_record(json.dumps(RECORD)[:length])
