"""Hosting and entering a match. Its entries are then played like any table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from knapp.actions.counting import count_match
from knapp.actions.finding import own_club
from knapp.actions.pacing import save_match, settle
from knapp.actions.tables import RANDOM, add_table, free_code, save_table
from knapp.rules.layout import Layout
from knapp.store.faults import Damaged
from knapp.store.store import Rows
from knapp.tables import deals, lobby
from knapp.tables import match as steps
from knapp.tables.errors import NotFound, NotNow, NotYours
from knapp.tables.match import MOST_ENTRIES, Field, Match
from knapp.tables.match_view import (
    MatchSheet,
    MatchSummary,
    MatchView,
    Views,
    listed,
    own_entry,
    require_sight,
    sheet_of,
    summary_of,
)
from knapp.tables.rolls import Dealt
from knapp.tables.table import Table

LISTED_DAYS = 30
MOST_LISTED = 20


def open_match(
    rows: Rows, player: str, layout: Layout, paced: bool, club: str | None = None
) -> MatchView:
    club = None if club is None else own_club(rows, player, club).id
    match = replace(steps.new_match(player, layout, paced, RANDOM), code=free_code(rows), club=club)
    rows.matches.add(match)
    return read_match(rows, player, match.code)


def read_match(rows: Rows, player: str | None, code: str) -> MatchView:
    return Views(rows.matches.field(code)).view(player)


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
    match = rows.matches.load(code, lock=True)
    if match.phase == "lobby":
        rows.matches.remove_leavers(code)
    own = own_entry(rows.matches.entries_of(player, code))
    if own and own.table:
        return rows.tables.load(own.table)
    match.require_open()
    if own:
        raise NotNow("left_match", "this player has had their entry in the match")
    if rows.matches.headcount(code).players >= MOST_ENTRIES:
        raise NotNow("match_full", f"a match has at most {MOST_ENTRIES} players")
    lobby.require_name(name)
    replay = match.shown > 0 and rows.matches.has_removed(player, code)
    dealt = Dealt(match.deal, replay, match=code, shown=match.shown)
    entry = add_table(rows, deals.new_entry(player, name, dealt))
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


def remove_entry(rows: Rows, player: str, code: str, number: int) -> MatchView:
    """Its player may enter afresh, but sets no best on rolls that they may know."""
    match = rows.matches.load(code, lock=True)
    match.require_host(player)
    for standing in rows.matches.field(code).standings:
        if standing.number == number:
            rows.matches.remove_entry(code, number)
            rows.matches.keep_debrief(code, None)
            for entry in rows.tables.find_whole([standing.table or ""], lock=True):
                save_table(rows, entry, steps.stop(entry))
            count_match(rows, match)
    settle(rows)
    return read_match(rows, player, code)


def read_results(rows: Rows, player: str, code: str) -> Field:
    field = rows.matches.field(code)
    field.match.require_host(player)
    return field


def read_sheets(rows: Rows, player: str | None, code: str) -> list[MatchSheet]:
    field = rows.matches.field(code)
    require_sight(field.match, own_entry(it for it in field.standings if it.player == player))
    if field.match.hidden:
        raise NotYours("ranking_hidden", "the host has hidden the results")
    return [sheet_of(standing) for _, standing in steps.ranked(field.standings)]
