"""The JSON form of a table's view and summary. `view.py` decides what goes into them."""

from typing import NotRequired

from typing_extensions import TypedDict

from knapp.formats.values import (
    DiceJson,
    LegalMoveJson,
    MoveJson,
    ScoreJson,
)
from knapp.rules.colour import Colour
from knapp.rules.levels import Level
from knapp.rules.scoring import Rank
from knapp.tables.table import Phase


class LastMove(MoveJson):
    points: int


class ClaimView(TypedDict):
    id: int
    mine: bool


class CorrectionView(TypedDict):
    round: int
    id: int


class SeatView(TypedDict):
    colour: Colour
    name: str
    bot: Level | None
    mine: bool
    moved: bool
    sheet: list[list[int | None]]
    score: ScoreJson
    last: LastMove | None
    away: bool
    helped: bool
    may_ask_at: float | None
    stand_in_at: float | None
    stand_in_rounds: list[int]
    claim: ClaimView | None
    may_free: bool
    may_claim: bool
    may_retake: bool
    wins: int
    arrived: bool
    legal: NotRequired[list[LegalMoveJson]]
    move: NotRequired[MoveJson | None]
    sums: NotRequired[list[int]]  # Worked out unaided: how many, and how many were right at once.
    place: NotRequired[int]
    rank: NotRequired[Rank]


class Kind(TypedDict):
    """What sets a game apart from an ordinary one."""

    day: str | None
    challenge: bool
    replay: bool
    real_dice: bool
    sets_best: bool
    match: NotRequired[str]
    own_sums: NotRequired[bool]  # The match's host has everybody do the sums.
    stopped: NotRequired[bool]
    behind: NotRequired[int]  # In a paced match: the rolls shown after the open round's.
    club: NotRequired[str]  # Its id, which unlike its code lets nobody in.


class View(Kind):
    code: str
    version: int
    game_id: str | None
    phase: Phase
    layout: tuple[str, ...]
    round: int
    roller: Colour | None
    dice: DiceJson | None
    host: bool
    member: bool
    has_say: bool
    shared: bool
    first: Colour | None
    help: bool
    help_for_all: bool
    correction: CorrectionView | None
    correctable: list[int]
    rematch: str | None
    games_played: int
    leaves_host_out: bool
    removed: bool
    seats: list[SeatView]


class SeatSummary(TypedDict):
    colour: Colour
    name: str
    bot: Level | None
    mine: bool
    helped: bool
    total: int
    place: int | None


class Summary(Kind):
    code: str
    phase: Phase
    round: int
    my_move: bool
    finished_at: int | None
    seats: list[SeatSummary]
