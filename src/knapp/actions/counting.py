"""Keeps a club's sums in step with its games, within the transaction that ended or changed one."""

from knapp.store.store import Rows
from knapp.tables.club import Club
from knapp.tables.club_results import (
    counts_for_its_day,
    is_daily_game,
    results_at_table,
    results_in_match,
)
from knapp.tables.deals import daily_deal
from knapp.tables.match import Match
from knapp.tables.table import Table
from knapp.tables.tally import Duels, Result, Tallies, Tally, add_duels


def count_table(rows: Rows, table: Table) -> None:
    """A table that has just finished, or that a corrected roll has opened again."""
    if table.club and (club := rows.clubs.find(table.club, lock=True)):
        members = {it.player: it for it in rows.clubs.members(club, table.members)}
        results = results_at_table(table, members) if table.phase == "finished" else []
        count(rows, club, str(table.game_id), results)


def count_match(rows: Rows, match: Match) -> None:
    """A match that has just ended, or changed since. A hidden ranking stays out of the club's."""
    if match.club and match.ended_at and (club := rows.clubs.find(match.club, lock=True)):
        members = {it.player: it for it in rows.clubs.members(club)}
        results = [] if match.hidden else results_in_match(rows.matches.field(match.code), members)
        count(rows, club, f"{match.code} {match.ended_at}", results)


def count(rows: Rows, club: Club, game: str, results: list[Result]) -> None:
    """These replace whatever the game has counted for so far, so it never counts twice."""
    before = rows.results.swap(club, game, results)
    duels = rows.clubs.duels(club, {result.member for result in (*before, *results)})
    tallies = {it.number: it.tallies for it in rows.clubs.members(club) if it.number in duels}
    _add(club, tallies, duels, before, -1)
    _add(club, tallies, duels, results, 1)
    rows.clubs.save_sums(club, tallies, duels)


def erase_results(rows: Rows, player: str, until: int) -> None:
    """They stay a member. The others keep their games, their wins and their head-to-head."""
    for club in rows.clubs.of(player, lock=True):
        if member := rows.clubs.member(club, player):
            tallies, duels = {member.number: Tallies()}, {member.number: Duels()}
            for game in rows.results.erase(club, member.number, until):
                _add(club, tallies, duels, rows.results.of_game(club, game), 1)
            rows.clubs.save_sums(club, tallies, duels)


def _add(
    club: Club, tallies: dict[int, Tallies], duels: dict[int, Duels], game: list[Result], sign: int
) -> None:
    """To the sums of those members that are given."""
    for result in game:
        if result.member in tallies and not result.erased:
            tally = Tally.of(result, sign)
            change = Tallies(tally, club.month_at(result.at), tally)
            tallies[result.member] = tallies[result.member].plus(change)
            add_duels(duels[result.member], result, game, sign)


def count_daily(rows: Rows, player: str, game: Table) -> None:
    """A device says which day it has played, so the game is held against that day's deal."""
    if (day := game.first_try_of) and is_daily_game(game, deal := daily_deal(day)):
        sheet = game.require_game().sheet(deal.colour)
        rows.dailies.note(player, day, game, sheet if counts_for_its_day(game) else None)
