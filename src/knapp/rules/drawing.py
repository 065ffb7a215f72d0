"""Sheets, positions and games as SVG, for notebooks."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Protocol

from knapp.rules.colour import COLOURS, Colour
from knapp.rules.dice import Dice
from knapp.rules.grid import CELLS, COLUMNS, SIZE, index_of
from knapp.rules.layout import Layout
from knapp.rules.move import Move
from knapp.rules.scoring import LINE_POINTS, Score

WIDTH, HEIGHT, DICE_HEIGHT, TITLE_HEIGHT = 270, 290, 62, 26
PITCH, SIDE_BY_SIDE = 44, 3
INK, QUIET, PAPER, PEN = "#1c2748", "#626980", "#fffdf7", "#6a2fc2"
PAINTS = dict(zip(COLOURS, ("#d9302a", "#1f66d1", "#222222", "#d9a400", "#1a9a4c"), strict=True))
# The page's symbols, so that colours can be told in grey.
SYMBOLS = dict(zip(COLOURS, "♥◆■★▲", strict=True))


class Scored(Protocol):
    """What is drawn of a `Sheet`, which imports this module."""

    @property
    def score(self) -> Score:
        """The points so far."""

    def __getitem__(self, cell: str, /) -> int | None: ...


def draw_sheet(sheet: Scored) -> str:
    """Without colours, as a sheet has no layout."""
    return _picture(WIDTH, HEIGHT, _grid(sheet))


def draw_position(
    sheet: Scored, layout: Layout, dice: Dice, own: Colour, legal: Iterable[Move]
) -> str:
    """A free cell shows the sums that it would take."""
    sums = dict.fromkeys(CELLS, "")
    for move in legal:
        sums[move.cell] += f" {move.sum}"
    grid = _moved(0, DICE_HEIGHT, _grid(sheet, layout, sums))
    return _picture(WIDTH, DICE_HEIGHT + HEIGHT, _dice(dice, own) + grid)


def draw_game(
    stage: str, layout: Layout, dice: Dice | None, players: Sequence[tuple[Colour, str, Scored]]
) -> str:
    """Each player is a colour, a name and a sheet."""
    top = TITLE_HEIGHT + (DICE_HEIGHT - 14 if dice else 0)
    parts = [_text(14, 18, stage.capitalize(), 14, INK, "start")]
    if dice:
        parts.append(_moved(0, TITLE_HEIGHT - 4, _dice(dice)))
    for at, (colour, name, sheet) in enumerate(players):
        row, column = divmod(at, SIDE_BY_SIDE)
        short = name if len(name) <= 17 else f"{name[:16]}…"
        title = _text(22, 14, SYMBOLS[colour], 15, PAINTS[colour])
        title += _text(34, 14, short or colour, 14, INK, "start")
        grid = _moved(0, TITLE_HEIGHT - 4, _grid(sheet, layout))
        parts.append(_moved(WIDTH * column, top + (TITLE_HEIGHT + HEIGHT) * row, title + grid))
    width = WIDTH * min(len(players), SIDE_BY_SIDE)
    return _picture(width, top + (TITLE_HEIGHT + HEIGHT) * (row + 1), "".join(parts))


def _grid(sheet: Scored, layout: Layout | None = None, sums: dict[str, str] | None = None) -> str:
    score = sheet.score
    parts: list[str] = []
    for cell in CELLS:
        (x, y), paint = _centre(cell), PAINTS[layout[cell]] if layout else "#a9adbb"
        ring = f'fill="{paint}" fill-opacity=".1" stroke="{paint}" stroke-width="2"'
        parts.append(f'<circle cx="{x}" cy="{y}" r="16" {ring}/>')
        if layout:
            parts.append(_text(x - 16, y - 16, SYMBOLS[layout[cell]], 9, paint))
        offered = (sums or {}).get(cell, "").split()
        if sheet[cell]:
            parts.append(_text(x, y, sheet[cell], 18, INK, weight="bold"))
        elif len(offered) > 2:
            parts.append(_text(x, y - 5, " ".join(offered[:2]), 9, QUIET))
            parts.append(_text(x, y + 5, " ".join(offered[2:]), 9, QUIET))
        elif offered:
            parts.append(_text(x, y, " ".join(offered), 9 if len(offered) > 1 else 11, QUIET))
    for ends in score.links:
        (x1, y1), (x2, y2) = map(_centre, ends)
        cross = f"M{(x1 + x2) // 2 - 4} {(y1 + y2) // 2 - 4}l8 8m0-8-8 8"
        parts.append(f'<path d="{cross}" stroke="{PEN}" stroke-width="2.4"/>')
    for line, column in enumerate(COLUMNS):
        x, y = _centre(f"{column}{line + 1}")
        parts += _text(x, 11, column, 10, QUIET), _text(12, y, line + 1, 10, QUIET)
        parts.append(_text(252, y, LINE_POINTS[score.row_links[line]] or "", 14, PEN))
        parts.append(_text(x, 249, LINE_POINTS[score.column_links[line]] or "", 14, PEN))
    total = f"links {score.link_points} + extremes {score.extreme_points} = {score.total}"
    return "".join([*parts, _text(WIDTH // 2, 273, total, 13, INK)])


def _centre(cell: str) -> tuple[int, int]:
    row, column = divmod(index_of(cell), SIZE)
    return 42 + PITCH * column, 40 + PITCH * row


def _dice(dice: Dice, own: Colour | None = None) -> str:
    parts: list[str] = []
    for colour, column in zip(COLOURS, COLUMNS, strict=True):
        x, _ = _centre(f"{column}1")
        ink = INK if colour is Colour.YELLOW else "#fff"
        die = f'x="{x - 17}" y="10" width="34" height="34" rx="8" fill="{PAINTS[colour]}"'
        parts += f"<rect {die}/>", _text(x - 10, 17, SYMBOLS[colour], 8, ink)
        parts.append(_text(x + 1, 29, dice[colour], 19, ink, weight="bold"))
        if colour is own:
            parts.append(_text(x, 53, "own", 11, INK, weight="bold"))
    return "".join(parts)


def _text(
    x: int, y: int, text: object, size: int, paint: str, anchor: str = "middle", weight: str = ""
) -> str:
    style = f'font-size="{size}" font-weight="{weight or "normal"}" text-anchor="{anchor}"'
    # XML has no way to write these two, which a name may hold.
    written = escape(str(text)).translate({0xFFFE: None, 0xFFFF: None})
    return f'<text x="{x}" y="{y}" dy=".35em" fill="{paint}" {style}>{written}</text>'


def _moved(x: int, y: int, content: str) -> str:
    return f'<g transform="translate({x} {y})">{content}</g>'


def _picture(width: int, height: int, content: str) -> str:
    """On its own paper, so that it also reads in a dark notebook."""
    size = f'width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" '
        f'font-family="sans-serif"><rect {size} rx="10" fill="{PAPER}"/>{content}</svg>'
    )
