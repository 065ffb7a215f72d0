"""Entering a deal: the daily game, or a challenge."""

from dataclasses import replace
from datetime import date

from typing_extensions import TypedDict

from knapp.actions.finding import look_at
from knapp.actions.tables import add_table, save_table
from knapp.rules.colour import Colour
from knapp.store.store import Rows
from knapp.tables import deals
from knapp.tables.errors import NotNow
from knapp.tables.rolls import Deal, Dealt, challenge_occasion
from knapp.tables.table import Table
from knapp.tables.view import summary_of
from knapp.tables.view_types import Summary


class Daily(TypedDict):
    first_try: Summary | None
    used: bool
    streak: int


class Challenge(TypedDict):
    name: str
    colour: Colour
    total: int
    helped: bool
    day: str | None
    entry: Summary | None


def enter(rows: Rows, device: str, name: str, deal: Deal) -> Table:
    """The device's entry on the deal: the one that it has, or else a new one."""
    rows.devices.lock(device)
    if entry := _entry(rows, device, deal.occasions[0]):
        return entry
    if deal.day and deal.day not in rows.tries.of(device):
        return add_table(rows, deals.new_entry(device, name, Dealt(deal)))
    if deal.rival and (running := _first_try_under_way(rows, device, deal)):
        # A second game would be a free look at the rolls.
        return save_table(rows, running, deals.with_rival(running, running.rival or deal.rival))
    deal = replace(deal, day=None) if deal.rival else deal
    return add_table(rows, deals.new_entry(device, name, Dealt(deal, replay=True)))


def _entries(rows: Rows, device: str, occasion: str) -> list[Table]:
    return deals.by_precedence(rows.tables.find_whole(rows.deals.entries(occasion, device)))


def _entry(rows: Rows, device: str, occasion: str) -> Table | None:
    return next(iter(_entries(rows, device, occasion)), None)


def _first_try_under_way(rows: Rows, device: str, deal: Deal) -> Table | None:
    entry = _entry(rows, device, deal.day) if deal.day else None
    return entry if entry and entry.first_try_of and entry.phase == "playing" else None


def settle_first_try(rows: Rows, device: str, arrived: Table) -> None:
    """When two devices' tries at a day meet, one that is behind goes on as a replay."""
    if day := arrived.first_try_of:
        for table in _entries(rows, device, day)[1:]:
            if table.phase == "playing":
                save_table(rows, table, deals.as_replay(table))


def read_daily(rows: Rows, device: str, day: date) -> Daily:
    entry, tries = _entry(rows, device, day.isoformat()), rows.tries.of(device)
    return {
        "first_try": summary_of(entry, device) if entry and entry.first_try_of else None,
        "used": day.isoformat() in tries,
        "streak": deals.streak([tried for tried, finished in tries.items() if finished], day),
    }


def play_daily(rows: Rows, device: str, name: str, day: str) -> Table:
    if day not in deals.open_days(rows.now):
        raise NotNow("not_today", f"{day} is not today anywhere on Earth")
    return enter(rows, device, name, _deal_of(rows, day))


def _deal_of(rows: Rows, day: str) -> Deal:
    return rows.deals.drawn_for(day) or deals.daily_deal(day)


def offer_challenge(rows: Rows, device: str, code: str, colour: Colour) -> str:
    table = rows.tables.load(code)
    table.require_own_seat(device, colour)
    table.require_finished()
    return rows.deals.offer_challenge(code, colour)


def read_challenge(rows: Rows, device: str, token: str) -> Challenge:
    deal = _challenge(rows, device, token)
    assert deal.rival is not None
    assert deal.rival.sheet is not None
    entry = _entry(rows, device, deal.occasions[0]) or _first_try_under_way(rows, device, deal)
    return {
        "name": deal.rival.name,
        "colour": deal.colour,
        "total": deal.rival.sheet.score.total,
        "helped": deal.rival.helped,
        "day": None if deal.day in rows.tries.of(device) else deal.day,
        "entry": summary_of(entry, device) if entry else None,
    }


def accept_challenge(rows: Rows, device: str, name: str, token: str) -> Table:
    return enter(rows, device, name, _challenge(rows, device, token))


def _challenge(rows: Rows, device: str, token: str) -> Deal:
    """If these are today's rolls, it is that day's deal too, by whatever way they came."""
    code, colour = rows.deals.challenger(token)
    source = look_at(rows, device, code)
    deal = Deal.of(source.require_finished(), colour)
    days = (_deal_of(rows, day) for day in deals.open_days(rows.now))
    deal = next((daily for daily in days if replace(daily, day=None) == deal), deal)
    return replace(deal, rival=deals.rival_at(source, colour))


def unname_rival(rows: Rows, game_id: str, colour: Colour) -> None:
    """In the games of all who took that seat's challenge."""
    for entry in rows.tables.find_whole(rows.deals.entries(challenge_occasion(game_id, colour))):
        if entry.rival:
            save_table(rows, entry, deals.with_rival(entry, replace(entry.rival, name="")))
