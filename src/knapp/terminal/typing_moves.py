"""A move as it is typed: `b2`, or `b2 5` where the cell could take several sums."""

import re

from knapp.locales import Words
from knapp.rules.move import Move
from knapp.rules.position import Position

_MOVE = re.compile(r"([a-e])\s*([1-5])(?:[\s,:=]+([0-9]{1,3}))?", re.IGNORECASE | re.ASCII)


def read_move(typed: str, position: Position, t: Words) -> Move | str:
    """The move, or the reason why it is none."""
    found = _MOVE.fullmatch(typed.strip())
    if not found:
        return t("terminal.how")
    cell = found[1].upper() + found[2]
    if position.sheet[cell]:
        return t("terminal.taken", cell=cell, sum=position.sheet[cell])
    sums = [move.sum for move in position.legal_moves() if move.cell == cell]
    wanted = int(found[3]) if found[3] else sums[0] if len(sums) == 1 else None
    if wanted is not None and wanted in sums:
        return Move(cell, wanted)
    slots = {
        "cell": cell,
        "sums": ", ".join(map(str, sums)),
        "example": f"{cell.lower()} {sums[0]}",
    }
    if wanted is None:
        return t("terminal.which_sum", **slots)
    return t("terminal.wrong_sum", colour=t(f"colour.{position.layout[cell]}"), sum=wanted, **slots)
