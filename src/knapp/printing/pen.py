"""Drawing from the top left, in outlines: a sheet should cost next to no ink."""

from math import cos, pi, sin

from reportlab.lib.colors import Color, HexColor, white
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from knapp.rules.colour import Colour

INK = HexColor("#222222")
GREY = HexColor("#777777")
COLOURS = {
    Colour.RED: HexColor("#d9302a"),
    Colour.BLUE: HexColor("#1f66d1"),
    Colour.BLACK: INK,
    Colour.YELLOW: HexColor("#eab000"),
    Colour.GREEN: HexColor("#1a9a4c"),
}

# The same symbols as on the page, within a radius of 1. They tell the colours apart in grey.
_OUTLINES: dict[Colour, list[tuple[float, float]]] = {
    Colour.RED: [
        (sin(t) ** 3, -(13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t) + 2) / 16)
        for t in (2 * pi * step / 60 for step in range(60))
    ],
    Colour.BLUE: [(0, -1.1), (0.85, 0), (0, 1.1), (-0.85, 0)],
    Colour.BLACK: [(-0.75, -0.75), (0.75, -0.75), (0.75, 0.75), (-0.75, 0.75)],
    Colour.YELLOW: [
        (reach * sin(pi * tip / 5), -reach * cos(pi * tip / 5))
        for tip, reach in enumerate([1.15, 0.5] * 5)
    ],
    Colour.GREEN: [(0, -1), (1, 0.75), (-1, 0.75)],
}


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Color = GREY,
        weight: float = 0.2,
    ) -> None:
        self._style(colour, weight)
        self._canvas.roundRect(x, -y - height, width, height, min(width, height) / 7)

    def circle(self, x: float, y: float, radius: float, colour: Color, weight: float) -> None:
        self._style(colour, weight)
        self._canvas.circle(x, -y, radius)

    def line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._style(GREY, 0.2)
        self._canvas.line(x1, -y1, x2, -y2)

    def symbol(self, x: float, y: float, size: float, colour: Colour) -> None:
        canvas = self._canvas
        canvas.setFillColor(white)
        canvas.circle(x, -y, 1.3 * size, stroke=0, fill=1)
        path = canvas.beginPath()
        for at, (dx, dy) in enumerate(_OUTLINES[colour]):
            (path.lineTo if at else path.moveTo)(x + size * dx, -y - size * dy)
        path.close()
        self._style(INK, size / 14)
        canvas.setFillColor(COLOURS[colour])
        # Yellow alone would fade away on a mono printer.
        canvas.drawPath(path, stroke=int(colour is Colour.YELLOW), fill=1)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 2.8,
        *,
        align: float = 0,
        bold: bool = False,
        colour: Color = INK,
        room: float = 100,
    ) -> None:
        """`y` is the middle of the digits. `align` runs from 0 (left) to 1 (right)."""
        font = "Helvetica-Bold" if bold else "Helvetica"
        size = min(size, room / stringWidth(text, font, 1))
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(colour)
        self._canvas.drawString(x - align * stringWidth(text, font, size), -y - 0.36 * size, text)

    def _style(self, colour: Color, weight: float) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(weight)
