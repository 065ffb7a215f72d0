"""A device's own games: listing, exporting, importing and deleting them."""

from functools import partial
from typing import Any, NotRequired

from typing_extensions import TypedDict

from knapp.actions.clubs import list_clubs
from knapp.actions.counting import erase_results
from knapp.actions.deals import settle_first_try, unname_rival
from knapp.actions.matches import list_matches
from knapp.actions.tables import add_table, save_table
from knapp.formats.reading import at, printable
from knapp.rules.colour import Colour
from knapp.rules.errors import KnappError
from knapp.rules.game import Game
from knapp.store.store import Rows, Store
from knapp.tables.club_view import ClubSummary
from knapp.tables.deals import open_days
from knapp.tables.handover import forget
from knapp.tables.history import game_from_json, games_in, history_to_json
from knapp.tables.match_view import MatchSummary
from knapp.tables.table import Table
from knapp.tables.view import summary_of
from knapp.tables.view_types import Summary

MOST_UNDER_WAY = 50
PAGE = 20
TREND = 100
REVIEWS_AT_A_TIME = 5


class Best(TypedDict):
    code: str
    total: int


class Overview(TypedDict):
    under_way: list[Summary]
    best: Best | None
    matches: NotRequired[list[MatchSummary]]
    clubs: NotRequired[list[ClubSummary]]


class Shortfall(TypedDict):
    unreadable: NotRequired[int]


class History(Shortfall):
    count: int
    mean: float | None
    games: list[Summary]


class Point(TypedDict):
    code: str
    finished_at: int
    total: int
    lost: float | None


class DamagedGame(TypedDict):
    game: int
    message: str


class Imported(TypedDict):
    added: int
    known: int
    damaged: NotRequired[list[DamagedGame]]


def read_overview(store: Store, device: str) -> Overview:
    tables, _ = store.load_all(store.read(lambda r: r.history.under_way(device, MOST_UNDER_WAY)))
    best = store.read(lambda rows: rows.history.best_solo(device))
    overview: Overview = {
        "under_way": [summary_of(table, device) for table in tables if not table.stopped],
        "best": {"code": best[0], "total": best[1]} if best else None,
    }
    if matches := store.read(lambda rows: list_matches(rows, device)):
        overview["matches"] = matches
    if clubs := store.read(lambda rows: list_clubs(rows, device)):
        overview["clubs"] = clubs
    return overview


def read_history(store: Store, device: str, skip: int) -> History:
    count, mean = store.read(lambda rows: rows.history.count_and_mean(device))
    tables, damaged = store.load_all(store.read(lambda r: r.history.finished(device, skip, PAGE)))
    games = [summary_of(table, device) for table in tables]
    return {"count": count, "mean": mean, "games": games, **_shortfall(damaged)}


def read_trend(
    store: Store, device: str
) -> tuple[dict[str, Point], dict[str, tuple[Game, Colour]]]:
    """The latest games by code, and a few of them whose loss is still to be worked out."""
    points: dict[str, Point] = {}
    unreviewed: dict[str, tuple[Game, Colour]] = {}
    for code, at_time, total, lost in store.read(lambda rows: rows.history.results(device, TREND)):
        if lost is None and len(unreviewed) < REVIEWS_AT_A_TIME:
            tables, _ = store.load_all([code])
            if not (tables and (seats := tables[0].seats_of(device))):
                continue
            unreviewed[code] = tables[0].require_game(), seats[0].colour
        points[code] = {"code": code, "finished_at": at_time, "total": total, "lost": lost}
    return points, unreviewed


def note_lost(rows: Rows, device: str, code: str, lost: float) -> None:
    rows.history.note_lost(device, code, lost)


def export_history(store: Store, device: str) -> dict[str, Any]:
    tables, damaged = store.load_all(store.read(lambda rows: rows.history.finished(device)))
    return {**history_to_json(tables, device), **_shortfall(damaged)}


def _shortfall(damaged: list[str]) -> Shortfall:
    return {"unreadable": len(damaged)} if damaged else {}


def import_history(store: Store, device: str, history: object, skip_damaged: bool) -> Imported:
    tables: list[Table] = []
    damaged: list[DamagedGame] = []
    for number, game in enumerate(games_in(history), 1):
        with at(f"game {number}"):
            try:
                tables.append(game_from_json(game, device))
            except KnappError as error:
                if not skip_damaged:
                    raise
                damaged.append({"game": number, "message": printable(error)})
    added = sum(store.write_each(tables[::-1], partial(_add_if_new, device)))
    imported: Imported = {"added": added, "known": len(tables) - added}
    return {**imported, "damaged": damaged} if skip_damaged else imported


def _add_if_new(device: str, rows: Rows, table: Table) -> bool:
    rows.devices.lock(device)
    if rows.history.has(device, table.game_id):
        return False
    settle_first_try(rows, device, add_table(rows, table))
    return True


def delete_history(store: Store, device: str) -> None:
    codes = store.read(lambda rows: rows.history.codes(device, finished_only=True))
    damaged = store.change_each(codes, partial(_forget, device))
    store.write_each(damaged, partial(_drop, device))
    store.write(partial(start_afresh, device))


def start_afresh(device: str, rows: Rows) -> None:
    """Once its history is deleted, or has moved away."""
    rows.tries.forget(device, open_days(rows.now))
    rows.matches.forget(device)
    rows.dailies.forget(device)
    erase_results(rows, device)
    rows.devices.next_epoch(device)


def _forget(device: str, rows: Rows, table: Table) -> None:
    for seat in table.seats_of(device):
        unname_rival(rows, str(table.game_id), seat.colour)
    save_table(rows, table, forget(table, device))


def _drop(device: str, rows: Rows, code: str) -> None:
    rows.history.drop(device, code)
    rows.tables.delete_if_deserted(code)
