"""What the champion loses in each round against a far deeper search.

With up to seven free cells, that search is exact. Before that, `instant` plays each good move out
to the end, many times. Where this prefers another move, the champion itself plays both out on
fresh dice to say what that is worth: the search's own values would flatter it.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np

from benchmarks.bots import CORES, SEED
from benchmarks.report import print_table
from knapp import HOUSE_LAYOUT, Move, Position, Sheet, bots
from knapp.engine.deals import Deals
from knapp.engine.decide import LEVELS
from knapp.engine.encoding import encode_board
from knapp.engine.endgame import EXACT_CELLS
from knapp.engine.entries import endgame_table, play_out
from knapp.engine.simulation import mean_and_error
from knapp.engine.warm_up import compile_engine
from knapp.engine.weights import load_weights
from knapp.rules.colour import COLOURS
from knapp.rules.levels import Level
from knapp.rules.move import SUMS

MARGIN, MOST_RIVALS = 0.5, 4
SEARCHING, JUDGING = 160, 20
# So few play-outs would fit into the time of a move. They count as much as the champion's value.
HURRIED = 16
ROUNDS = 25 - EXACT_CELLS  # After that, the champion itself is exact.
SPANS = [*((n, n) for n in range(1, ROUNDS + 1)), (1, 6), (7, 12), (13, 18), (19, 20), (1, 20)]
FACES = np.array(list(product(range(1, 7), repeat=5)))


def exact_total(position: Position, sheet: Sheet) -> float:
    """Before the roll, with one free cell more than the champion solves, or none."""
    colour, layout = position.colour, position.layout
    if len(sheet.free_cells) <= EXACT_CELLS:
        return bots.expected_total(colour, sheet, layout)
    own, best = COLOURS.index(colour), np.zeros(len(FACES))
    for cell in sheet.free_cells:
        after = [bots.expected_total(colour, sheet.write(Move(cell, n)), layout) for n in SUMS]
        for die, other in enumerate(COLOURS):
            if die != own and layout[cell] in (colour, other):
                best = np.maximum(best, np.take(after, FACES[:, own] + FACES[:, die] - 2))
    return float(best.mean())


def played_out(position: Position, move: Move, level: Level, dice: np.ndarray) -> np.ndarray:
    """The final totals, with the luck taken out."""
    after = position.play(move)
    boards = np.tile(encode_board(position.colour, after, position.layout), (len(dice), 1))
    games = boards, dice, np.zeros(len(dice), np.int64)
    _, points, luck = play_out(load_weights(), endgame_table(), LEVELS.index(level), *games, True)
    return np.asarray(after.score.total + points - luck)


def loss(position: Position, rivals: list[bots.RatedMove], rng: np.random.Generator) -> list[float]:
    """Whether the search differs, what that wins, and at most what the hurried one wins."""
    moves, ahead = [move for move, _ in rivals], len(position.sheet.free_cells) - 1
    if ahead <= EXACT_CELLS + 1:
        totals = np.array([exact_total(position, position.play(move)) for move in moves])
        return [totals.max() > totals[0] + 1e-9, totals.max() - totals[0], 0]
    dice = rng.integers(1, 7, (SEARCHING + JUDGING, ahead, 5), np.int8)
    outs = np.array([played_out(position, move, Level.INSTANT, dice[JUDGING:]) for move in moves])
    hurried = (outs[:, :HURRIED].mean(1) + [total for _, total in rivals]).argmax()
    hurried_gain = (outs[hurried] - outs[0])[HURRIED:].mean()
    if not (better := outs.mean(1).argmax()):
        return [0, 0, hurried_gain]
    ours, theirs = (
        played_out(position, moves[at], Level.CHAMPION, dice[:JUDGING]) for at in (0, better)
    )
    return [1, (theirs - ours).mean(), hurried_gain]


def losses(game: int) -> np.ndarray:
    deal = Deals(SEED, range(game, game + 1), HOUSE_LAYOUT).deal(0)
    rng, sheet, found = np.random.default_rng([SEED, game]), Sheet(), np.zeros((ROUNDS, 3))
    for turn, dice in enumerate(deal.rolls[:ROUNDS]):
        position = Position(deal.colour, sheet, dice)
        ranked = bots.rank_moves(position)[:MOST_RIVALS]
        rivals = [rated for rated in ranked if rated.expected > ranked[0].expected - MARGIN]
        if len(rivals) > 1:
            found[turn] = loss(position, rivals, rng)
        sheet = position.play(ranked[0].move)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=CORES)
    options = parser.parse_args()
    compile_engine()
    with ThreadPoolExecutor(options.jobs) as pool:
        found = np.array(list(pool.map(losses, range(options.games))))
    rows = []
    for first, last in SPANS:
        part = found[:, first - 1 : last]
        figures = ["{:.3f} ± {:.3f}".format(*mean_and_error(part[..., n].sum(1))) for n in (1, 2)]
        rows.append((f"{first}–{last}", f"{part[..., 0].mean():.0%}", *figures))
    print_table(["rounds", "another move", "points lost", "a hurried search wins at most"], rows)


if __name__ == "__main__":
    main()
