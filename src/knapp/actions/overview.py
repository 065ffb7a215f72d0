"""What is going on for a player just now."""

from typing import NotRequired

from typing_extensions import TypedDict

from knapp.actions.clubs import list_clubs
from knapp.actions.matches import list_matches
from knapp.clubs.view import ClubSummary
from knapp.matches.view import MatchSummary
from knapp.store.store import Store
from knapp.tables.table import Table
from knapp.tables.view import summary_of
from knapp.tables.view_types import Summary

MOST_UNDER_WAY = 50


class Overview(TypedDict):
    under_way: list[Summary]
    matches: NotRequired[list[MatchSummary]]
    clubs: NotRequired[list[ClubSummary]]


def tables_under_way(store: Store, player: str) -> list[Table]:
    tables, _ = store.load_all(store.read(lambda r: r.members.under_way(player, MOST_UNDER_WAY)))
    return [table for table in tables if not table.stopped]


def read_overview(store: Store, player: str) -> Overview:
    tables = tables_under_way(store, player)
    overview: Overview = {"under_way": [summary_of(table, player) for table in tables]}
    if matches := store.read(lambda rows: list_matches(rows, player)):
        overview["matches"] = matches
    if clubs := store.read(lambda rows: list_clubs(rows, player)):
        overview["clubs"] = clubs
    return overview
