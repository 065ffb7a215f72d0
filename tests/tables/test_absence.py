from random import Random

from knapp.tables import absence, automatic, lobby, play
from knapp.tables.table import Table


def settle(table, now):
    return play.carry_on(table, Random(now), now)


def started(**players):
    table = Table("CODE", "ana")
    for colour, player in players.items():
        table = lobby.take_seat(table, player, colour, player)
    return settle(lobby.start(table, "ana"), 0)


def move(table, colour, now):
    chosen = table.game.position(colour).legal_moves()[0]
    player = table.seat(colour).player
    return settle(play.make_move(table, player, table.game.round, colour, chosen), now)


def test_the_minute_starts_when_somebody_else_is_waiting():
    table = started(red="ana", blue="ben", green="ben")
    assert [absence.may_ask_at(seat) for seat in table.seats] == [None, None, None]
    table = move(table, "blue", 500)
    assert [absence.may_ask_at(seat) for seat in table.seats] == [560, None, None]


def test_a_stand_ins_move_is_dropped_if_the_player_was_quicker():
    table = absence.ask_to_go_on(move(started(red="ana", blue="ben"), "red", 0), "ana", 1, 60)
    position = table.game.position("blue")
    chosen = position.legal_moves()[-1]
    assert automatic.move_for(table, position, chosen, 79) == table
    assert automatic.move_for(table, position, chosen, 80).game.sheet("blue")[chosen.cell]
    later = move(table, "blue", 80)
    assert automatic.move_for(later, position, chosen, 81) == later
