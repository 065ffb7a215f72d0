"""A match's entries: who may have one, how it follows the match, and what it has scored."""

from dataclasses import replace
from typing import Any

from knapp.errors import NotNow
from knapp.matches.match import Match, Scoreboard
from knapp.tables import lobby
from knapp.tables.rolls import Dealt
from knapp.tables.table import Seat, Table

MOST_ENTRIES = 200


def new_entry(scoreboard: Scoreboard, player: str, name: str) -> Table:
    """It still needs its code. One who was removed sets no best on rolls that they may know."""
    match = scoreboard.match
    match.require_open()
    if scoreboard.entry_of(player):
        raise NotNow("left_match", "this player has had their entry in the match")
    if len(scoreboard.standings) >= MOST_ENTRIES:
        raise NotNow("match_full", f"a match has at most {MOST_ENTRIES} players")
    lobby.require_name(name)
    replay = match.shown > 0 and player in scoreboard.removed
    dealt = Dealt(match.deal, replay, match.code, match.shown, own_sums=match.own_sums)
    seats = (Seat(match.deal.colour, name, player),)
    return lobby.start(Table("", player, match.deal.layout, seats, rolls=dealt), player)


def follow(entry: Table, match: Match) -> Table:
    """Brings an entry in step with its match."""
    if match.phase == "finished":
        return stop(entry)
    return _with_rolls(entry, shown=match.shown, own_sums=match.own_sums)


def stop(entry: Table) -> Table:
    """An unfinished entry takes no further move."""
    game = entry.require_game()
    if game.finished:
        return entry
    entry = replace(entry, game=replace(game, open_round=None))
    return _with_rolls(entry, shown=len(game.rounds), stopped=True)


def _with_rolls(entry: Table, **changes: Any) -> Table:
    assert isinstance(entry.rolls, Dealt)
    if entry.phase == "finished":
        return entry  # Every new version would be synced again.
    return replace(entry, rolls=replace(entry.rolls, **changes))


def result_of(entry: Table) -> dict[str, Any]:
    """The fields of its `Standing` that follow from the table."""
    (seat,), game = entry.seats, entry.require_game()
    score = game.sheet(seat.colour).score
    moves = (closed.moves[seat.colour] for closed in game.rounds)
    asked, right = seat.sums or (0, 0)
    return {
        **({"player": seat.player} if seat.player else {}),  # Whoever leaves cannot enter again.
        "name": seat.name,
        "left": not (seat.player or game.finished),
        "rounds": len(game.rounds),
        "total": score.total,
        "link_points": score.link_points,
        "sums_asked": asked,
        "sums_right": right,
        "moves": " ".join(f"{move.cell}:{move.sum}" for move in moves),
    }


def changes_result(before: Table, after: Table) -> bool:
    same_round = len(before.require_game().rounds) == len(after.require_game().rounds)
    return not same_round or before.seats != after.seats
