"""Hosting and entering a match. Its entries are then played like any table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from knapp.actions.club_sums import count_match
from knapp.actions.finding import own_club
from knapp.actions.pacing import advance_matches, save_match
from knapp.actions.tables import add_table, free_code, save_table
from knapp.errors import NotFound
from knapp.matches import entries
from knapp.matches import match as steps
from knapp.matches.match import Match, Scoreboard, own_entry
from knapp.matches.view import (
    MatchSheet,
    MatchSummary,
    MatchView,
    MatchViews,
    listed,
    sheets_view,
    summary_of,
)
from knapp.rules.layout import Layout
from knapp.store.faults import Damaged
from knapp.store.store import Rows
from knapp.tables.table import Table

LISTED_DAYS = 30
MOST_LISTED = 20


def open_match(
    rows: Rows, player: str, layout: Layout, paced: bool, club: str | None = None
) -> MatchView:
    club = None if club is None else own_club(rows, player, club).id
    match = replace(
        steps.new_match(player, layout, paced, rows.rng), code=free_code(rows), club=club
    )
    rows.matches.add(match)
    return read_match(rows, player, match.code)


def read_match(rows: Rows, player: str | None, code: str) -> MatchView:
    return MatchViews(rows.matches.scoreboard(code)).view(player)


def list_matches(rows: Rows, player: str) -> list[MatchSummary]:
    codes = rows.matches.latest(player, rows.now - LISTED_DAYS * 24 * 3600, MOST_LISTED)
    summaries = []
    for code in codes:
        with suppress(Damaged, NotFound):
            summaries.append(_summary(rows, player, rows.matches.load(code)))
    return summaries


def _summary(rows: Rows, player: str, match: Match) -> MatchSummary:
    """Loads only the player's own standings. The others, up to 200, are just counted."""
    own = own_entry(it for _, it in listed(match, rows.matches.entries_of(player, match.code)))
    place = rows.matches.place_of(own, match.code) if own else 0
    return summary_of(match, player, rows.matches.headcount(match.code), own, place)


def enter(rows: Rows, player: str, code: str, name: str) -> Table:
    """The player's entry: the one that they have, or else a new one."""
    if rows.matches.load(code, lock=True).phase == "lobby":
        rows.matches.remove_leavers(code)
    scoreboard = rows.matches.scoreboard(code)
    if (own := scoreboard.entry_of(player)) and own.table:
        return rows.tables.load(own.table)
    entry = add_table(rows, entries.new_entry(scoreboard, player, name))
    rows.matches.add_entry(entry)
    return entry


def _as_host(rows: Rows, player: str, code: str, step: Callable[[Match], Match]) -> MatchView:
    match = rows.matches.load(code, lock=True)
    match.require_host(player)
    save_match(rows, match, step(match))
    return read_match(rows, player, code)


def show_roll(rows: Rows, player: str, code: str, number: int) -> MatchView:
    return _as_host(rows, player, code, lambda match: steps.show_roll(match, number))


def end_match(rows: Rows, player: str, code: str) -> MatchView:
    return _as_host(rows, player, code, lambda match: steps.end(match, rows.now))


def hide_ranking(rows: Rows, player: str, code: str, hidden: bool) -> MatchView:
    return _as_host(rows, player, code, lambda match: replace(match, hidden=hidden))


def ask_for_sums(rows: Rows, player: str, code: str, on: bool) -> MatchView:
    return _as_host(rows, player, code, lambda match: replace(match, own_sums=on))


def remove_entry(rows: Rows, player: str, code: str, number: int) -> MatchView:
    """Its player may enter afresh."""
    match = rows.matches.load(code, lock=True)
    match.require_host(player)
    for standing in rows.matches.scoreboard(code).standings:
        if standing.number == number:
            rows.matches.remove_entry(code, number)
            rows.matches.keep_debrief(code, None)
            for entry in rows.tables.find_whole([standing.table or ""], lock=True):
                save_table(rows, entry, entries.stop(entry))
            count_match(rows, match)
    advance_matches(rows)
    return read_match(rows, player, code)


def read_results(rows: Rows, player: str, code: str) -> Scoreboard:
    scoreboard = rows.matches.scoreboard(code)
    scoreboard.match.require_host(player)
    return scoreboard


def read_sheets(rows: Rows, player: str | None, code: str) -> list[MatchSheet]:
    return sheets_view(rows.matches.scoreboard(code), player)
