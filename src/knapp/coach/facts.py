"""What one move does to a sheet, by the rules alone. Reasons compare these between two moves."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from knapp.rules.colour import COLOURS
from knapp.rules.grid import CELLS, LINES, NEIGHBOURS, index_of
from knapp.rules.move import SUMS, Move
from knapp.rules.position import Position
from knapp.rules.scoring import LINE_POINTS, POINTS_PER_MARK, is_link
from knapp.rules.sheet import Gain, Sheet

Numbers = tuple[int | None, ...]
FACES = range(1, 7)


class Prospect(NamedTuple):
    """A move that a later roll may allow, with its links and the points for them."""

    cell: str
    sum: int
    links: int
    points: int


class Facts(NamedTuple):
    move: Move
    gain: Gain
    # The free cells of this cell's colour, itself included.
    same_colour: list[str]
    is_own: bool
    # Written neighbours that it does not link to, and free ones.
    blocked: list[str]
    beside: list[str]
    # This cell, a free neighbour and a number beside that, where no sum links to both.
    gaps: list[list[str]]
    # Numbers three steps away, across free cells, that three links could join it to, or could not.
    chains: list[str]
    wide_gaps: list[str]
    # Numbers that no chain of links could join it to, since each link changes odd to even.
    out_of_step: list[str]
    # The links that this cell offered, and the double links that the move prepares beside it.
    offered: list[Prospect]
    set_ups: list[Prospect]
    # The most that each line with links in it can still score.
    reach: dict[range, int]
    # Of 100 next rolls, how many allow a link.
    link_chance: int


def ways(number: int) -> int:
    """Of 36, for two dice to make this sum."""
    return max(0, 6 - abs(number - 7))


def facts_of(position: Position, move: Move) -> Facts:
    sheet, layout, here = position.sheet, position.layout, index_of(move.cell)
    after = sheet.write(move)
    before, score = sheet.numbers, sheet.score
    beside = [at for at in NEIGHBOURS[here] if not before[at]]
    distant = _three_steps_from(before, here)
    line_links = (*score.row_links, *score.column_links)
    return Facts(
        move=move,
        gain=sheet.gain(move),
        same_colour=[cell for cell in sheet.free_cells if layout[cell] == layout[move.cell]],
        is_own=layout[move.cell] == position.colour,
        blocked=[
            CELLS[at] for at in NEIGHBOURS[here] if before[at] and not is_link(before[at], move.sum)
        ],
        beside=[CELLS[at] for at in beside],
        gaps=[
            [move.cell, CELLS[gap], CELLS[far]]
            for gap in beside
            for far in NEIGHBOURS[gap]
            if (number := before[far]) and abs(number - move.sum) not in (0, 2)
        ],
        chains=[cell for cell, number in distant if abs(number - move.sum) in (1, 3)],
        wide_gaps=[cell for cell, number in distant if abs(number - move.sum) not in (1, 3)],
        out_of_step=[
            CELLS[at]
            for at, number in enumerate(before)
            if number and (number + move.sum + at + here) % 2
        ],
        offered=_prospects(sheet, here),
        set_ups=[
            prospect
            for at in beside
            for prospect in _prospects(after, at)
            if prospect.links > 1 and is_link(prospect.sum, move.sum)
        ],
        reach={
            line: _most_points(tuple(after.numbers[at] for at in line))
            for line, links in zip(LINES, line_links, strict=True)
            if links
        },
        link_chance=round(100 * _chance_of_link(position, after.numbers)),
    )


def _three_steps_from(numbers: Numbers, here: int) -> list[tuple[str, int]]:
    reached = set(NEIGHBOURS[here])
    for _ in range(2):
        reached = {at for via in reached - {here} if not numbers[via] for at in NEIGHBOURS[via]}
    far = sorted(reached - set(NEIGHBOURS[here]))
    return [(CELLS[at], number) for at in far if (number := numbers[at])]


def _prospects(sheet: Sheet, at: int) -> list[Prospect]:
    around = {sheet.numbers[other] for other in NEIGHBOURS[at]}
    gains = {n: sheet.gain(Move(CELLS[at], n)) for n in SUMS if n - 1 in around or n + 1 in around}
    return [
        Prospect(CELLS[at], number, len(gain.links), gain.points - POINTS_PER_MARK * gain.marks)
        for number, gain in gains.items()
    ]


@lru_cache(maxsize=4096)
def _most_points(line: Numbers) -> int:
    """The most that a line can score, whatever sums its free cells get."""
    links: dict[int | None, int] = {None: 0}
    for written in line:
        links = {
            number: max(count + is_link(last, number) for last, count in links.items())
            for number in ([written] if written else SUMS)
        }
    return LINE_POINTS[max(links.values())]


def _chance_of_link(position: Position, numbers: Numbers) -> float:
    """That the next roll allows some move that makes a link."""
    wanted: dict[str, set[int]] = {colour: set() for colour in COLOURS}
    for at, colour in enumerate(position.layout.colours):
        if numbers[at] is None:
            around = [number for other in NEIGHBOURS[at] if (number := numbers[other])]
            wanted[colour].update(number + step for number in around for step in (-1, 1))
    anywhere = wanted.pop(position.colour)
    by_die = [sums | anywhere for sums in wanted.values()]
    misses = sum(
        prod(sum(own + face not in sums for face in FACES) for sums in by_die) for own in FACES
    )
    return 1 - misses / 6**5
