"""Keeps a club's sums in step with its games, within the transaction that ended or changed one."""

from dataclasses import replace

from knapp.store.store import Rows
from knapp.tables.club import Club, Member
from knapp.tables.club_results import results_at_table, results_in_match
from knapp.tables.match import Match
from knapp.tables.table import Table
from knapp.tables.tally import Result, Tallies, Tally, add_duels, join_duels


def count_table(rows: Rows, table: Table) -> None:
    """A table that has just finished, or that a corrected roll has opened again."""
    if table.club and (club := rows.clubs.find(table.club, lock=True)):
        members = {it.device: it for it in rows.clubs.members(club, table.members)}
        results = results_at_table(table, members) if table.phase == "finished" else []
        count(rows, club, str(table.game_id), results)


def count_match(rows: Rows, match: Match) -> None:
    """A match that has just ended, or changed since. A hidden ranking stays out of the club's."""
    if match.club and match.ended_at and (club := rows.clubs.find(match.club, lock=True)):
        members = {it.device: it for it in rows.clubs.members(club)}
        results = [] if match.hidden else results_in_match(rows.matches.field(match.code), members)
        count(rows, club, f"{match.code} {match.ended_at}", results)


def count(rows: Rows, club: Club, game: str, results: list[Result]) -> None:
    """These replace whatever the game has counted for so far, so it never counts twice."""
    before = rows.results.swap(club, game, results)
    duels = rows.clubs.duels(club, {result.member for result in (*before, *results)})
    tallies = {it.number: it.tallies for it in rows.clubs.members(club) if it.number in duels}
    for sign, group in ((-1, before), (1, results)):
        for result in group:
            if not result.erased:
                tally = Tally.of(result, sign)
                change = Tallies(tally, club.month_at(result.at), tally)
                tallies[result.member] = tallies[result.member].plus(change)
                add_duels(duels[result.member], result, group, sign)
    rows.clubs.save_sums(club, tallies, duels)


def erase_results(rows: Rows, device: str) -> None:
    """It stays a member. The others keep their games, their wins and their head-to-head."""
    for club in rows.clubs.of(device, lock=True):
        if member := rows.clubs.member(club, device):
            rows.results.erase(club, member.number)
            rows.clubs.save_sums(club, {member.number: Tallies()}, {member.number: {}})


def move_clubs(rows: Rows, old: str, new: str) -> None:
    for club in rows.clubs.of(old, lock=True):
        if club.runner == old:
            rows.clubs.save(club, replace(club, runner=new))
        leaving, staying = rows.clubs.member(club, old), rows.clubs.member(club, new)
        if leaving and staying:
            _merge(rows, club, leaving, staying)
        elif leaving:
            rows.clubs.save_member(club, replace(leaving, device=new))


def _merge(rows: Rows, club: Club, leaving: Member, staying: Member) -> None:
    """Two members turn out to be one person. Where both played, the better place stands."""
    old, new = leaving.number, staying.number
    for game in rows.results.games_of(club, old) & rows.results.games_of(club, new):
        results = rows.results.of_game(club, game)
        worse = max((it for it in results if it.member in (old, new)), key=lambda it: it.place)
        count(rows, club, game, [it for it in results if it is not worse])
    rows.results.hand_over(club, old, new)
    tallies = {it.number: it.tallies for it in rows.clubs.members(club)}
    duels = rows.clubs.duels(club, tallies.keys())
    tallies[new] = tallies[new].plus(tallies.pop(old))
    for other, counts in duels.pop(old).items():
        join_duels(duels[new], other, counts)
    for own in duels.values():
        join_duels(own, new, own.pop(old, None))
    rows.clubs.save_sums(club, tallies, duels)
    rows.clubs.remove(club, leaving)
