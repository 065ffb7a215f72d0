"""What a player may see of a match. No roll leaves here before its time, not even for the host."""

from collections.abc import Sequence
from functools import reduce

from typing_extensions import TypedDict

from knapp.errors import NotYours
from knapp.formats.values import DiceJson, ScoreJson, dice_to_json, score_to_json
from knapp.matches.match import Headcount, Match, Scoreboard, Standing, own_entry, ranked
from knapp.rules.colour import Colour
from knapp.rules.game import ROUNDS
from knapp.rules.sheet import Sheet
from knapp.tables.table import Phase


class StandingView(TypedDict):
    number: int
    name: str
    mine: bool
    rounds: int
    left: bool
    total: int | None
    place: int | None


class MatchView(TypedDict):
    code: str
    version: int
    paced: bool
    phase: Phase
    colour: Colour
    layout: tuple[str, ...]
    round: int
    dice: DiceJson | None
    host: bool
    hidden: bool
    own_sums: bool
    entry: str | None
    removed: bool
    may_see_sheets: bool
    club: str | None  # Its id, which unlike its code lets nobody in.
    standings: list[StandingView]


class MatchSummary(TypedDict):
    code: str
    paced: bool
    phase: Phase
    colour: Colour
    host: bool
    players: int
    finished: int
    entry: str | None
    my_move: bool
    own: StandingView | None


class MatchSheet(TypedDict):
    number: int
    sheet: list[list[int | None]]
    score: ScoreJson


class MatchViews:
    """One state of a match for all who watch it, whose views differ in little."""

    def __init__(self, scoreboard: Scoreboard) -> None:
        self.code, self.version = scoreboard.code, scoreboard.version
        self._match = match = scoreboard.match
        standings = listed(match, scoreboard.standings)
        self._removed = scoreboard.removed
        self._rows = [_row(match, it, place) for place, it in standings]
        self._own: dict[str | None, list[tuple[int, Standing]]] = {}
        for at, (_, standing) in enumerate(standings):
            self._own.setdefault(standing.player, []).append((at, standing))

    def has(self, player: str | None) -> bool:
        return player in self._own or (player is not None and player == self._match.host)

    def view(self, player: str | None) -> MatchView:
        match, rows = self._match, self._rows.copy()
        own = self._own.get(player, [])
        for at, standing in own:
            rows[at] = _as_own(rows[at], standing)
        entry = own_entry(standing for _, standing in own)
        rolling = match.paced and match.phase == "playing"
        return {
            "code": match.code,
            "version": match.version,
            "paced": match.paced,
            "phase": match.phase,
            "colour": match.deal.colour,
            "layout": match.deal.layout.rows,
            "round": match.shown if match.paced else 0,
            "dice": dice_to_json(match.deal.rolls[match.shown - 1]) if rolling else None,
            "host": player is not None and player == match.host,
            "hidden": match.hidden,
            "own_sums": match.own_sums,
            "entry": entry.table if entry else None,
            "removed": entry is None and player in self._removed,
            "may_see_sheets": may_see_sheets(match, entry) and not match.hidden,
            "club": match.club,
            "standings": rows,
        }


def summary_of(
    match: Match, player: str, count: Headcount, own: Standing | None, place: int
) -> MatchSummary:
    """A match as one line in the player's list. `place` is that of its `own` entry."""
    row = _as_own(_row(match, own, place), own) if own else None
    behind = row is not None and not row["left"] and row["rounds"] < match.shown
    return {
        "code": match.code,
        "paced": match.paced,
        "phase": match.phase,
        "host": player == match.host,
        "colour": match.deal.colour,
        "players": count.players,
        "finished": count.finished,
        "entry": own.table if own else None,
        "my_move": behind and match.phase == "playing",
        "own": row,
    }


def listed(match: Match, standings: Sequence[Standing]) -> list[tuple[int, Standing]]:
    """With their places. While those are hidden, even the order would give them away."""
    return [(0, it) for it in standings] if match.hidden else ranked(standings)


def _as_own(row: StandingView, standing: Standing) -> StandingView:
    return {**row, "mine": True, "total": standing.total}


def _row(match: Match, standing: Standing, place: int) -> StandingView:
    expired = not standing.table and standing.rounds < ROUNDS and match.phase != "finished"
    return {
        "number": standing.number,
        "name": standing.name,
        "mine": False,
        "rounds": standing.rounds,
        "left": standing.left or expired,
        "total": None if match.hidden else standing.total,
        "place": None if match.hidden else place,
    }


def may_see_sheets(match: Match, own: Standing | None) -> bool:
    """A sheet gives the rolls away."""
    return match.phase == "finished" or (own is not None and own.rounds == ROUNDS)


def require_sight(match: Match, own: Standing | None) -> None:
    if not may_see_sheets(match, own):
        raise NotYours("finish_first", "others' games in a match open once you have finished yours")


def sheets_view(scoreboard: Scoreboard, player: str | None) -> list[MatchSheet]:
    """Best first."""
    require_sight(scoreboard.match, scoreboard.entry_of(player))
    if scoreboard.match.hidden:
        raise NotYours("ranking_hidden", "the host has hidden the results")
    return [_sheet_of(standing) for _, standing in ranked(scoreboard.standings)]


def _sheet_of(standing: Standing) -> MatchSheet:
    sheet = reduce(Sheet.write, standing.played, Sheet())
    return {"number": standing.number, "sheet": sheet.rows, "score": score_to_json(sheet.score)}
