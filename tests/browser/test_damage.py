"""What the page says when the server cannot read what it stored."""

import pytest
from playwright.sync_api import expect

from tests.support.client import play_rounds

DAMAGED = {"error": {"code": "damaged", "message": "cannot be read"}}


@pytest.mark.parametrize(
    ("screen", "path"), [("", "me"), ("history", "me/history?*"), ("t/AAAAAAAA", "tables/AAAAAAAA")]
)
def test_a_screen_says_so_instead_of_trying_for_ever(phone, screen, path):
    player = phone()
    player.page.route(f"**/api/{path}", lambda route: route.fulfill(status=500, json=DAMAGED))
    player.open(screen)
    expect(player("#screen")).to_contain_text("damaged and cannot be read")
    expect(player("#screen")).not_to_contain_text("Reconnecting")


def test_history_pages_past_unreadable_games_and_counts_them(phone, ana):
    play_rounds(ana.solo(), [ana])
    (game,) = ana.ok("GET", "me/history")["games"]
    player = phone()
    for skip, shown, unreadable in ((0, 18, 2), (20, 1, 1)):
        page = {"count": 22, "mean": 50, "games": [game] * shown, "unreadable": unreadable}
        player.page.route(f"**/history?skip={skip}", lambda r, _, page=page: r.fulfill(json=page))
    player.join(ana, "history").sees("2 games are damaged")
    player.press("Earlier games")
    player.sees("3 games are damaged")
    expect(player(".games li")).to_have_count(19)
    expect(player.page.get_by_text("Earlier games")).to_be_hidden()


def test_a_short_export_says_so(phone):
    player = phone().open("history")
    short = {"format": "knapp-history", "games": [], "unreadable": 2}
    player.page.route("**/history/export", lambda route: route.fulfill(json=short))
    with player.page.expect_download():
        player.press("Export history")
    player.sees("The file is 2 games short")
