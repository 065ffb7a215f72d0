"""What a move cost, against the champion's best."""

from functools import cached_property

from knapp.coach.evaluator import Evaluator
from knapp.coach.facts import Facts, facts_of
from knapp.coach.reasons import reason_for
from knapp.formats.review import Grade, GradedMove, Reason, Verdict
from knapp.formats.values import legal_move_to_json
from knapp.rules.move import Move
from knapp.rules.position import Position

GOOD_WITHIN = 0.25
MISTAKE_BEYOND = 1.5


def tidy(points: float) -> float:
    """Rounds before anything is derived from a value, so that the sums hold as printed."""
    return round(points, 4) + 0.0  # The addition turns -0.0 into 0.0.


class Grader:
    def __init__(self, evaluator: Evaluator, position: Position) -> None:
        self._position = position
        self._expected = {move: tidy(total) for move, total in evaluator.rank_moves(position)}
        self.best, self.best_expected = next(iter(self._expected.items()))

    def lost_by(self, move: Move) -> float:
        return tidy(self.best_expected - self._expected[move])

    def grade(self, move: Move) -> Grade:
        expected, lost = self._expected[move], self.lost_by(move)
        reason = self._reason(move, lost) if lost > GOOD_WITHIN else None
        return {"expected": expected, "lost": lost, "verdict": _verdict(lost), "reason": reason}

    def grade_all(self) -> list[GradedMove]:
        """Best first."""
        sheet = self._position.sheet
        return [{**legal_move_to_json(sheet, move), **self.grade(move)} for move in self._expected]

    def _reason(self, move: Move, lost: float) -> Reason:
        free_cells = len(self._position.sheet.free_cells)
        return reason_for(facts_of(self._position, move), self._best_facts, free_cells, lost)

    @cached_property
    def _best_facts(self) -> Facts:
        return facts_of(self._position, self.best)


def _verdict(lost: float) -> Verdict:
    if lost <= GOOD_WITHIN:
        return "good" if lost else "best"
    return "slip" if lost <= MISTAKE_BEYOND else "mistake"
