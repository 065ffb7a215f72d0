"""The JSON form of the coach's findings."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from knapp.formats.values import DiceJson, LegalMoveJson, MoveJson, ScoreJson
from knapp.rules.colour import Colour

Verdict = Literal["best", "good", "slip", "mistake"]


class PlainReason(TypedDict):
    """Why the best move was better. `played` and `best` are the figure that differs."""

    code: Literal[
        "points_now",
        "line_spoiled",
        "own_cell",
        "gap",
        "link_chance",
        "links_blocked",
        "set_up",
        "long_run",
        "extreme_chased",
        "fewer_links",
        "corner_gap",
        "out_of_step",
        "wide_gap",
        "chain",
        "better_set_up",
        "waiting_cell",
        "could_wait",
        "hard_to_link",
        "middle_number",
    ]
    cells: list[str]
    played: NotRequired[int]
    best: NotRequired[int]
    sum: NotRequired[int]


class Split(TypedDict):
    """An expected final total, in points for links and for extremes."""

    links: float
    extremes: float


class Outlook(TypedDict):
    played: Split
    best: Split


class Reason(PlainReason):
    """`also` adds to it. A `long_run` has an `outlook` if the move was really played."""

    also: NotRequired[PlainReason]
    outlook: NotRequired[Outlook]


class Grade(TypedDict):
    expected: float
    lost: float
    verdict: Verdict
    reason: Reason | None


class GradedMove(LegalMoveJson, Grade):
    pass


class RoundReview(Grade):
    dice: DiceJson
    move: MoveJson
    best: MoveJson
    luck: float


class Retry(TypedDict):
    round: int
    moves: list[GradedMove]


class PlayerReview(TypedDict):
    colour: Colour
    name: str
    total: int
    expected: float
    par: float
    luck: float
    lost: float
    rounds: list[RoundReview]
    costliest: list[Retry]


class Review(TypedDict):
    layout: list[str]
    players: list[PlayerReview]


class Study(TypedDict):
    """Of a solo game's first `rounds`. `leaks` are the points that each habit would have saved."""

    rounds: int
    lost: float
    leaks: dict[str, float]


class CostliestRound(TypedDict):
    """What `players` lost in it between them, and the position of the one who lost most."""

    round: int
    players: int
    lost: float
    mistakes: int
    dice: DiceJson
    sheet: list[list[int | None]]
    score: ScoreJson
    move: MoveJson
    moves: list[GradedMove]


class Debrief(TypedDict):
    """The champion's sheet on the rolls that a match has played, and its costliest round."""

    sheet: list[list[int | None]]
    score: ScoreJson
    round: CostliestRound | None
