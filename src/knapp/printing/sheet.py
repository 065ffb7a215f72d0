"""One blank sheet, WIDTH × HEIGHT units, which the page scales."""

from knapp.locales import Words
from knapp.printing.pen import COLOURS, GREY, INK, Pen
from knapp.rules.colour import Colour
from knapp.rules.grid import EDGES, SIZE
from knapp.rules.layout import Layout
from knapp.rules.scoring import LINE_POINTS, POINTS_PER_MARK

WIDTH, HEIGHT = 100, 138
RADIUS, PITCH, LINK = 6.8, 18.2, 4.0
GRID_TOP = 15.5
TRACK_BOXES = 24


def draw_sheet(pen: Pen, layout: Layout, t: Words) -> None:
    _draw_head(pen, t)
    _draw_grid(pen, layout)
    _draw_points_table(pen, t)
    _draw_track(pen, t)
    _draw_totals(pen, t)
    pen.text(0, HEIGHT - 1, t("credit"), 2, colour=GREY)


def _draw_head(pen: Pen, t: Words) -> None:
    pen.text(0, 1.5, t("lobby.name"), bold=True)
    pen.line(0, 12, 51, 12)
    pen.text(55, 1.5, t("print.tick_colour"), bold=True, room=45)
    for at, colour in enumerate(Colour):
        pen.box(55 + 9.3 * at, 3.6, 7.6, 7.2, COLOURS[colour], 0.45)
        pen.symbol(58.8 + 9.3 * at, 7.2, 1.7, colour)
        pen.text(58.8 + 9.3 * at, 12.5, t(f"player.{colour}"), 2.3, align=0.5, room=8.8)


def _centre(index: int) -> tuple[float, float]:
    row, column = divmod(index, SIZE)
    return RADIUS + 0.5 + PITCH * column, GRID_TOP + RADIUS + PITCH * row


def _draw_grid(pen: Pen, layout: Layout) -> None:
    for index, colour in enumerate(layout.colours):
        x, y = _centre(index)
        pen.circle(x, y, RADIUS, COLOURS[colour], 0.55)
        pen.symbol(x - 0.76 * RADIUS, y - 0.76 * RADIUS, 1.75, colour)
    for one, other, _ in EDGES:
        (x1, y1), (x2, y2) = _centre(one), _centre(other)
        pen.box((x1 + x2 - LINK) / 2, (y1 + y2 - LINK) / 2, LINK, LINK)
    for line in range(SIZE):
        pen.box(90.5, _centre(SIZE * line)[1] - 4, 9.5, 8, INK, 0.25)
        pen.box(_centre(line)[0] - 4.75, 104.2, 9.5, 8, INK, 0.25)


def _draw_points_table(pen: Pen, t: Words) -> None:
    left, top = 64.5, 116
    pen.text(left, top, t("print.links_in_line"), 2.6, room=17)
    pen.text(left, top + 3.8, t("rules.points"), 2.6, bold=True)
    pen.line(left, top + 1.9, WIDTH, top + 1.9)
    for links, points in list(enumerate(LINE_POINTS))[1:]:
        x = left + 15.6 + 4.5 * links
        pen.text(x, top, str(links), align=0.5)
        pen.text(x, top + 3.8, str(points), align=0.5, bold=True)


def _draw_track(pen: Pen, t: Words) -> None:
    pen.text(0, 116, t("rules.extremes_title"), bold=True)
    pen.text(0, 119.8, t("print.marks"), 2.6, room=60)
    for box in range(TRACK_BOXES):
        x, y = 5.05 * (box % 12), 122.7 + 6 * (box // 12)
        pen.box(x, y, 4.6, 5.5)
        pen.text(x + 2.3, y + 2.75, str(POINTS_PER_MARK * box), 2.7, align=0.5, colour=GREY)


def _draw_totals(pen: Pen, t: Words) -> None:
    labels = t("score.links"), t("print.extremes"), t("print.total")
    for at, label in enumerate(labels):
        x = 64.5 + 12.8 * at
        pen.text(x + 4.95, 124, label, 2.5, align=0.5, bold=at == 2, room=11.5)
        pen.box(x, 126, 9.9, 8.2, INK, 0.55 if at == 2 else 0.25)
        if at:
            pen.text(x - 1.45, 130, "+="[at - 1], 3.2, align=0.5)
