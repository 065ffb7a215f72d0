"""Plain reasons why one move beats another.

Each finder states only what is true of the position, with a rough worth in points. The worths just
choose among the true reasons, and reject those too small to explain the loss.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import prod

from knapp.formats.review import Reason
from knapp.rules.colour import COLOURS
from knapp.rules.grid import CELLS, LINES, NEIGHBOURS
from knapp.rules.move import SUMS, Move
from knapp.rules.position import Position
from knapp.rules.scoring import LINE_POINTS, is_link
from knapp.rules.sheet import Sheet

Finding = tuple[float, Reason]

LEAST_SHARE = 0.25
FACES = range(1, 7)


def reason_for(position: Position, played: Move, best: Move, lost: float) -> Reason:
    finders = (_points_now, _line_spoiled, _own_cell, _gap, _link_chance, _links_blocked, _set_up)
    findings = [found for find in finders for found in find(position, played, best)]
    weighty = [found for found in findings if found[0] >= LEAST_SHARE * lost]
    if not weighty:
        return {"code": "long_run", "cells": []}
    return max(weighty, key=lambda found: found[0])[1]


def _points_now(position: Position, played: Move, best: Move) -> Iterator[Finding]:
    mine, better = position.points(played), position.sheet.gain(best)
    if better.points > mine:
        cells = [best.cell, *better.links]
        yield (
            better.points - mine,
            {"code": "points_now", "cells": cells, "played": mine, "best": better.points},
        )


def _line_spoiled(position: Position, played: Move, best: Move) -> Iterator[Finding]:
    """A line with links in it can now reach fewer points than after the best move."""
    score = position.sheet.score
    sheets = position.play(played), position.play(best)
    spoiled = []
    for line, links in zip(LINES, (*score.row_links, *score.column_links), strict=True):
        mine, better = (_most_points(tuple(s.numbers[at] for at in line)) for s in sheets)
        if links:
            spoiled.append((better - mine, links, [CELLS[at] for at in line], mine, better))
    # If the best move spoils as much elsewhere, this is not what sets the two apart.
    if sum(drop for drop, *_ in spoiled) > 0:
        for drop, links, cells, mine, better in spoiled:
            if drop > 0 and played.cell in cells:
                yield (
                    0.2 * drop * (links + 0.5),
                    {"code": "line_spoiled", "cells": cells, "played": mine, "best": better},
                )


@lru_cache(maxsize=4096)
def _most_points(line: tuple[int | None, ...]) -> int:
    """The most that a line can score, whatever sums its free cells get."""
    links: dict[int | None, int] = {None: 0}
    for written in line:
        links = {
            number: max(count + is_link(last, number) for last, count in links.items())
            for number in ([written] if written else SUMS)
        }
    return LINE_POINTS[max(links.values())]


def _own_cell(position: Position, played: Move, best: Move) -> Iterator[Finding]:
    free = position.sheet.free_cells
    own = [cell for cell in free if position.layout[cell] == position.colour]
    if played.cell in own and best.cell not in own and len(free) > 3:
        yield 1.5, {"code": "own_cell", "cells": own, "played": len(own) - 1, "best": len(own)}


def _gap(position: Position, played: Move, best: Move) -> Iterator[Finding]:
    mine, better = (_dead_gaps(position.play(move), move.cell) for move in (played, best))
    if len(mine) > len(better):
        yield 0.9 * (len(mine) - len(better)), {"code": "gap", "cells": mine[0]}


def _dead_gaps(sheet: Sheet, cell: str) -> list[list[str]]:
    """Runs of `cell`, a free cell and another number, where no sum links to both."""
    runs = [[CELLS[at] for at in line[start : start + 3]] for line in LINES for start in range(3)]
    return [
        [near, gap, far]
        for run in runs
        for near, gap, far in (run, run[::-1])
        if near == cell and sheet[gap] is None and sheet[far] is not None
        if not any(is_link(sheet[near], n) and is_link(n, sheet[far]) for n in SUMS)
    ]


def _links_blocked(position: Position, played: Move, best: Move) -> Iterator[Finding]:
    """Neighbours that the number does not link to, so that those boxes stay empty for good."""
    mine, better = (
        [CELLS[at] for at in NEIGHBOURS[CELLS.index(move.cell)] if _blocks(position, move, at)]
        for move in (played, best)
    )
    if len(mine) > len(better):
        yield (
            0.8 * (len(mine) - len(better)),
            {"code": "links_blocked", "cells": mine, "played": len(mine), "best": len(better)},
        )


def _blocks(position: Position, move: Move, at: int) -> bool:
    number = position.sheet.numbers[at]
    return number is not None and not is_link(number, move.sum)


def _set_up(position: Position, played: Move, best: Move) -> Iterator[Finding]:
    """The best move prepares a free cell, where one sum would then make several links."""
    if _preparations(position, played):
        return
    for links, _, move in sorted(_preparations(position, best), key=lambda found: found[:2])[-1:]:
        yield 0.6 * links, {"code": "set_up", "cells": [move.cell], "sum": move.sum, "best": links}


def _preparations(position: Position, move: Move) -> list[tuple[int, int, Move]]:
    """Each with its number of links, and the number of ways to roll its sum."""
    after = position.play(move)
    return [
        (links, 6 - abs(number - 7), follow_up)
        for at in NEIGHBOURS[CELLS.index(move.cell)]
        for number in (move.sum - 1, move.sum + 1)
        if after.numbers[at] is None and number in SUMS
        if (links := len(after.gain(follow_up := Move(CELLS[at], number)).links)) > 1
    ]


def _link_chance(position: Position, played: Move, best: Move) -> Iterator[Finding]:
    mine, better = (round(100 * _chance_of_link(position, move)) for move in (played, best))
    if better >= mine + 8:
        after = position.play(best)
        cells = [CELLS[at] for at in NEIGHBOURS[CELLS.index(best.cell)] if not after.numbers[at]]
        yield (
            0.05 * (better - mine),
            {"code": "link_chance", "cells": cells, "played": mine, "best": better},
        )


def _chance_of_link(position: Position, move: Move) -> float:
    """That the next roll allows some move that makes a link."""
    numbers = position.play(move).numbers
    wanted: dict[str, set[int]] = {colour: set() for colour in COLOURS}
    for at, colour in enumerate(position.layout.colours):
        if numbers[at] is None:
            around = [number for other in NEIGHBOURS[at] if (number := numbers[other])]
            wanted[colour].update(number + step for number in around for step in (-1, 1))
    anywhere = wanted.pop(position.colour)
    misses = sum(
        prod(sum(own + face not in sums | anywhere for face in FACES) for sums in wanted.values())
        for own in FACES
    )
    return 1 - misses / 6**5
