"""The rules on one page, in the words of the page's own rules."""

from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from knapp.locales import Words
from knapp.printing.pen import GREY, INK
from knapp.rules.scoring import LINE_POINTS, Rank

MARGIN = 20 * mm
_BODY = ParagraphStyle(
    "body", fontName="Helvetica", fontSize=10.5, leading=14, textColor=INK, spaceAfter=4
)
_HEADING = ParagraphStyle("heading", _BODY, fontName="Helvetica-Bold", fontSize=12, spaceBefore=10)
_TITLE = ParagraphStyle("title", _HEADING, fontSize=22, leading=30)
_SMALL = ParagraphStyle("small", _BODY, fontSize=8.5, leading=11, textColor=GREY, spaceBefore=10)


def draw_rules(canvas: Canvas, size: tuple[float, float], t: Words) -> None:
    def say(*keys: str, style: ParagraphStyle = _BODY) -> Paragraph:
        return Paragraph(escape(" ".join(map(t, keys))), style)

    def section(topic: str, *keys: str) -> list[Flowable]:
        return [say(f"rules.{topic}_title", style=_HEADING), say(*keys or [f"rules.{topic}"])]

    ranks = list(Rank)
    tops = [f"–{rank.lowest_total - 1}" for rank in ranks[1:]] + ["+"]
    story = [
        say("rules.title", style=_TITLE),
        say("rules.goal", "print.set_up"),
        *section("roll", "print.roll"),
        *section("write"),
        *section("links", "rules.links", "print.crosses"),
        _table([[t("score.links"), *range(5)], [t("rules.points"), *LINE_POINTS]]),
        *section("extremes", "rules.extremes", "print.track"),
        *section("winner", "rules.total", "rules.winner"),
        *section("solo"),
        _table(
            [[f"{r.lowest_total}{top}", t(f"rank.{r}")] for r, top in zip(ranks, tops, strict=True)]
        ),
        say("rules.open_layout", "rules.open_points", "rules.open_hundred", "credit", style=_SMALL),
    ]
    width, height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN
    Frame(MARGIN, MARGIN, width, height).addFromList([KeepInFrame(0, 0, story)], canvas)


def _table(rows: list[list[object]]) -> Table:
    table = Table(rows, rowHeights=16, hAlign="LEFT")
    table.setStyle(
        [
            ("FONT", (0, 0), (0, -1), "Helvetica-Bold"),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("LINEBELOW", (0, 0), (-1, -2), 0.3, GREY),
        ]
    )
    return table
