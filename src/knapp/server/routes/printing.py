"""Blank score sheets."""

import asyncio
from typing import Annotated

from fastapi import Query, Request, Response

from knapp.formats.values import layout_from_letters
from knapp.locales import Language
from knapp.printing.paper import Paper
from knapp.rules.layout import HOUSE_LAYOUT
from knapp.server.routes.common import limits_of, topic

router = topic(tags=["printing"])


@router.get(
    "/api/sheets.pdf",
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
async def print_sheets(
    request: Request,
    paper: Paper = Paper.A4,
    per_page: int = 4,
    lang: Language = Language.ENGLISH,
    layout: Annotated[str | None, Query(pattern="^[RBKYG]{25}$")] = None,
    rules: bool = False,
) -> Response:
    """Blank score sheets. The layout is its 25 letters, run together."""
    limits = limits_of(request)
    limits.drawings.spend(limits.address_of(request))
    colours = layout_from_letters(layout) if layout else HOUSE_LAYOUT

    def draw() -> bytes:
        from knapp.printing.document import make_pdf  # ReportLab loads only if somebody prints.

        return make_pdf(colours, paper, per_page, lang, rules)

    headers = {"Content-Disposition": 'attachment; filename="knapp-sheets.pdf"'}
    return Response(await asyncio.to_thread(draw), 200, headers, "application/pdf")
