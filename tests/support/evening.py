"""Ends a table's game at once, with chosen winners."""

from dataclasses import replace
from itertools import count

from knapp.actions.tables import save_table
from tests.support.games import random_game


def finish(server, code, *winners):
    def end(rows):
        table = rows.tables.load(code)
        games = (random_game(seed, [seat.colour for seat in table.seats]) for seed in count())
        game = next(g for g in games if {c for c, n in g.places().items() if n == 1} == {*winners})
        save_table(rows, table, replace(table, game=game))

    server.store.write(end)
