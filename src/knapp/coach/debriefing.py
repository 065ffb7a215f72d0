"""What a class can learn from a match: the round in which most points were thrown away."""

from collections.abc import Sequence

from knapp.coach.evaluator import Evaluator
from knapp.coach.grading import MISTAKE_BEYOND, Grader, tidy
from knapp.coach.outlook import add_outlook
from knapp.coach.turns import turns_of
from knapp.formats.review import CostliestRound
from knapp.formats.values import dice_to_json, move_to_json, score_to_json
from knapp.rules.game import Game
from knapp.rules.move import Move


def losses_in(evaluator: Evaluator, solo: Game) -> list[float]:
    """What each round's move lost."""
    return [Grader(evaluator, position).lost_by(move) for position, move in turns_of(solo)]


def costliest(losses: Sequence[Sequence[float]]) -> tuple[int, int] | None:
    """The round that cost most in all, and who lost most in it; both from 0."""
    rounds = range(max(map(len, losses), default=0))
    totals = [sum(lost[at] for lost in losses if at < len(lost)) for at in rounds]
    if not any(totals):
        return None
    at = totals.index(max(totals))
    played = (player for player, lost in enumerate(losses) if at < len(lost))
    return at, max(played, key=lambda player: losses[player][at])


def describe_round(
    evaluator: Evaluator, solo: Game, at: int, losses: Sequence[float]
) -> CostliestRound:
    """`losses` are everybody's in that round, and `solo` is the game to show, with no name."""
    position, move = turns_of(solo)[at]
    grader = Grader(evaluator, position)
    moves = grader.grade_all()
    played = next(graded for graded in moves if Move(graded["cell"], graded["sum"]) == move)
    add_outlook(evaluator, position, move, grader.best, played)
    return {
        "round": at + 1,
        "players": len(losses),
        "lost": tidy(sum(losses)),
        "mistakes": sum(lost > MISTAKE_BEYOND for lost in losses),
        "dice": dice_to_json(position.dice),
        "sheet": position.sheet.rows,
        "score": score_to_json(position.sheet.score),
        "move": move_to_json(move),
        "moves": moves,
    }
