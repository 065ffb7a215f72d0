"""A page and the server's copy of its history."""

from playwright.sync_api import expect

from tests.support.site import MODULE

_SYNC = f"async () => (await ({MODULE})('backend/server/sync.js')).sync()"


def sync(player):
    player.page.evaluate(_SYNC)


def played(player, way="Play solo", pick=0):
    player.open().press(way)
    return player.play_on(pick)["game_id"]


def on_server(device):
    return sorted(game["id"] for game in device.ok("GET", "me/history/export")["games"])


def listed(player, count):
    expect(player.open("history")(".split dd").first).to_have_text(str(count))


def clear_storage(player):
    """As Safari does after a week. Cookies stay."""
    player.page.goto(f"{player.url}icon.svg")
    where = {"origin": player.url.rstrip("/"), "storageTypes": "local_storage,indexeddb"}
    player.context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", where)
