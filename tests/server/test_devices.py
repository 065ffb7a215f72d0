from sqlalchemy import select

from knapp.store.schema import metadata
from tests.support.client import Device, http_client, play_rounds, seat_in


def test_the_cookie_brings_a_lost_key_back_and_authorises_nothing(server):
    browser = http_client(server.url)
    first = browser.post("api/devices/resume")
    assert "HttpOnly" in first.headers["set-cookie"]
    assert "Max-Age=34560000" in first.headers["set-cookie"]
    assert browser.post("api/devices/resume").json() == first.json()
    assert browser.post("api/devices").json() != first.json()
    cookie = {"Cookie": f"knapp_key={first.json()['key']}"}
    assert browser.post("api/tables", headers=cookie).status_code == 401


def test_no_key_or_token_is_stored_or_shown(server, ana, ben, game):
    token = ana.ok("POST", "transfers")["token"]
    with server.store.database.connect() as connection:
        stored = str([connection.execute(select(t)).all() for t in metadata.sorted_tables])
    assert game in stored
    for secret in (ana.key, token):
        assert secret not in stored + str(ben.view(game))


def test_the_overview_lists_games_under_way_and_the_best_solo(ana, ben, game):
    assert ana.ok("GET", "me")["best"] is None
    totals = {}
    for _ in range(3):
        code = ana.solo()
        totals[code] = play_rounds(code, [ana])["seats"][0]["score"]["total"]
    ana.move(game, "red")
    overview = ana.ok("GET", "me")
    assert overview["best"] == {"code": max(totals, key=totals.get), "total": max(totals.values())}
    assert [(t["code"], t["my_move"]) for t in overview["under_way"]] == [(game, False)]
    assert ben.ok("GET", "me")["under_way"][0]["my_move"]


def test_a_link_moves_seats_and_history_once(ana, ben, stranger, game):
    play_rounds(ana.solo(), [ana])
    before, own_game = ana.ok("GET", "me"), stranger.solo()
    offer = ana.ok("POST", "transfers")
    assert ana.refused("POST", "transfers/redeem", offer) == (409, "same_device")
    stranger.ok("POST", "transfers/redeem", offer)
    after = stranger.ok("GET", "me")
    assert after["best"] == before["best"]
    assert {table["code"] for table in after["under_way"]} == {game, own_game}
    assert stranger.view(game)["host"]
    assert ana.ok("GET", "me") == {"under_way": [], "best": None}
    assert ben.refused("POST", "transfers/redeem", offer) == (404, "no_such_transfer")
    since = ana.solo()
    stranger.ok("POST", "transfers/redeem", offer)
    assert ana.view(since)["host"]


def test_a_link_expires(server, ana, ben):
    offer = ana.ok("POST", "transfers")
    server.skip(601)
    assert ben.refused("POST", "transfers/redeem", offer) == (404, "no_such_transfer")


def test_another_player_lets_a_keyless_one_have_their_seat(ana, ben, stranger, game):
    claim = seat_in(stranger.ok("POST", f"tables/{game}/seats/blue/claim"), "blue")["claim"]
    path = f"tables/{game}/claims/{claim['id']}"
    assert stranger.refused("PUT", path, {"grant": True}) == (403, "own_claim")
    ana.ok("PUT", path, {"grant": True})
    assert seat_in(stranger.move(game, "blue"), "blue")["mine"]
    assert not seat_in(ben.view(game), "blue")["mine"]
    assert ana.refused("PUT", path, {"grant": True}) == (409, "no_such_claim")


def test_a_false_claim_shows_no_move_and_its_victim_retakes_the_seat(server, ana, ben, game):
    path, accomplices = f"tables/{game}/seats/blue/claim", [Device(server.url) for _ in range(2)]
    ben.move(game, "blue")
    for accomplice in accomplices:
        claim = seat_in(accomplice.ok("POST", path), "blue")["claim"]
        ana.ok("PUT", f"tables/{game}/claims/{claim['id']}", {"grant": True})
        seat = seat_in(accomplice.view(game), "blue")
        assert (seat["mine"], seat["moved"], seat["move"]) == (True, False, None)
        accomplice.move(game, "blue")
    assert [seat["may_retake"] for seat in ben.view(game)["seats"]] == [False, True]
    seat = seat_in(ben.ok("POST", path), "blue")
    assert (seat["mine"], seat["move"], seat["may_retake"]) == (True, None, False)
    assert not any(seat_in(other.ok("POST", path), "blue")["mine"] for other in accomplices)


def test_the_view_says_whose_seat_may_be_freed_or_claimed(ana, ben, stranger, lobby):
    def allowed(device, what):
        return [seat["colour"] for seat in device.view(lobby)["seats"] if seat[what]]

    ana.ok("PUT", f"tables/{lobby}/seats/green", {"bot": "easy"})
    everyone = (ana, ben, stranger)
    assert [allowed(device, "may_free") for device in everyone] == [
        ["red", "blue", "green"],
        ["blue", "green"],
        [],
    ]
    ana.start(lobby)
    assert allowed(ana, "may_free") == []
    assert [allowed(d, "may_claim") for d in everyone] == [["blue"], ["red"], ["red", "blue"]]
    assert [device.view(lobby)["member"] for device in everyone] == [True, True, False]


def test_the_hosts_role_follows_their_seat(ben, stranger, game):
    claim = seat_in(stranger.ok("POST", f"tables/{game}/seats/red/claim"), "red")["claim"]
    ben.ok("PUT", f"tables/{game}/claims/{claim['id']}", {"grant": True})
    assert stranger.view(game)["host"]


def test_a_declined_claim_changes_no_seat(ben, stranger, game):
    claim = seat_in(stranger.ok("POST", f"tables/{game}/seats/blue/claim"), "blue")["claim"]
    seat = seat_in(ben.ok("PUT", f"tables/{game}/claims/{claim['id']}", {"grant": False}), "blue")
    assert (seat["mine"], seat["claim"]) == (True, None)


def test_leaving(ana, ben, game):
    ben.ok("DELETE", f"me/tables/{game}")
    assert ben.ok("GET", "me")["under_way"] == []
    assert seat_in(ana.view(game), "blue")["away"]
    ana.ok("DELETE", f"me/tables/{game}")
    assert ana.refused("GET", f"tables/{game}") == (404, "no_such_table")
