"""What a device may see of a match. No roll leaves here before its time, not even for the host."""

from collections.abc import Iterable
from functools import reduce

from typing_extensions import TypedDict

from knapp.formats.values import DiceJson, ScoreJson, dice_to_json, score_to_json
from knapp.rules.colour import Colour
from knapp.rules.game import ROUNDS
from knapp.rules.sheet import Sheet
from knapp.tables.errors import NotYours
from knapp.tables.match import Field, Match, Standing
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
    entry: str | None
    may_see_sheets: bool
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


class Views:
    """One state of a match for all who watch it, whose views differ in little."""

    def __init__(self, field: Field) -> None:
        self.code, self.version = field.code, field.version
        self._match = match = field.match
        listed = [(0, it) for it in field.standings] if match.hidden else field.ranked
        self._rows = [_row(it, place) for place, it in listed]
        self._own: dict[str | None, list[tuple[int, Standing]]] = {}
        for at, (_, standing) in enumerate(listed):
            self._own.setdefault(standing.device, []).append((at, standing))

    def has(self, device: str | None) -> bool:
        return device in self._own or (device is not None and device == self._match.host)

    def view(self, device: str | None) -> MatchView:
        match, rows = self._match, self._rows.copy()
        own = self._own.get(device, [])
        for at, standing in own:
            rows[at] = {**rows[at], "mine": True, "total": standing.total}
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
            "host": device is not None and device == match.host,
            "hidden": match.hidden,
            "entry": entry.table if entry else None,
            "may_see_sheets": may_see_sheets(match, entry) and not match.hidden,
            "standings": rows,
        }

    def summary(self, device: str) -> MatchSummary:
        view = self.view(device)
        own = max((row for row in view["standings"] if row["mine"]), key=_rounds, default=None)
        behind = own is not None and not own["left"] and own["rounds"] < self._match.shown
        return {
            "code": view["code"],
            "paced": view["paced"],
            "phase": view["phase"],
            "host": view["host"],
            "colour": view["colour"],
            "players": len(self._rows),
            "finished": sum(row["rounds"] == ROUNDS for row in self._rows),
            "entry": view["entry"],
            "my_move": behind and view["phase"] == "playing",
            "own": own,
        }


def _rounds(row: StandingView) -> int:
    return row["rounds"]


def _row(standing: Standing, place: int) -> StandingView:
    return {
        "number": standing.number,
        "name": standing.name,
        "mine": False,
        "rounds": standing.rounds,
        "left": standing.table is None and standing.rounds < ROUNDS,
        "total": standing.total if place else None,
        "place": place or None,
    }


def own_entry(own: Iterable[Standing]) -> Standing | None:
    """A device has a second one only if another device has moved to it."""
    return max(own, key=lambda standing: standing.rounds, default=None)


def may_see_sheets(match: Match, own: Standing | None) -> bool:
    """A sheet gives the rolls away."""
    return match.phase == "finished" or (own is not None and own.rounds == ROUNDS)


def require_sight(match: Match, own: Standing | None) -> None:
    if not may_see_sheets(match, own):
        raise NotYours("finish_first", "others' games in a match open once you have finished yours")


def sheet_of(standing: Standing) -> MatchSheet:
    sheet = reduce(Sheet.write, standing.played, Sheet())
    return {"number": standing.number, "sheet": sheet.rows, "score": score_to_json(sheet.score)}
