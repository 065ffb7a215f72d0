"""Chooses the one or two findings that tell best why one move beats another."""

from typing import cast

from knapp.coach.facts import Facts
from knapp.coach.findings import Finding, findings
from knapp.formats.review import Reason

# Of the loss, the share that the reasons given must be worth.
LEAST_SHARE = 0.25
# A second reason needs this share of the loss left open, and this share of the first one's worth.
OPEN_SHARE = 0.25
SECOND_SHARE = 1 / 3
# What makes a lone extreme a poor buy.
PRICE_OF_EXTREME = ("fewer_links", "hard_to_link")
# No lesson teaches these, and their cells lie far from the move.
ABSTRACT = ("out_of_step", "chain", "wide_gap", "link_chance")


def reason_for(played: Facts, best: Facts, free_cells: int, lost: float) -> Reason:
    found = findings(played, best, free_cells)
    for chosen in (_chasing(played, best, found), _weightiest(found, lost)):
        if sum(finding.worth for finding in chosen) >= LEAST_SHARE * lost:
            reason = cast(Reason, chosen[0].reason)
            return {**reason, "also": chosen[1].reason} if chosen[1:] else reason
    return {"code": "long_run", "cells": []}


def _weightiest(found: list[Finding], lost: float) -> list[Finding]:
    if len(found) < 2:
        return found
    first, second = found[:2]
    usable = next((it for it in found if it.reason["code"] not in ABSTRACT), first)
    if usable is not first and usable.worth >= SECOND_SHARE * first.worth:
        return [usable, first]
    adds_up = first.worth < (1 - OPEN_SHARE) * lost and second.worth >= SECOND_SHARE * first.worth
    return [first, second] if adds_up else [first]


def _chasing(played: Facts, best: Facts, found: list[Finding]) -> list[Finding]:
    """More points for a lone extreme, unless the best move is one too, and what that gave up."""
    mine, better = played.gain.points, best.gain.points
    if played.gain.links or mine <= better or (best.gain.marks and not best.gain.links):
        return []
    price = sum(worth for worth, reason in found if reason["code"] in PRICE_OF_EXTREME)
    others = [finding for finding in found if finding.reason["code"] not in PRICE_OF_EXTREME]
    cells, number = [played.move.cell], played.move.sum
    chase = Finding(
        price,
        {"code": "extreme_chased", "cells": cells, "sum": number, "played": mine, "best": better},
    )
    return [chase, *(other for other in others[:1] if other.worth >= SECOND_SHARE * price)]
