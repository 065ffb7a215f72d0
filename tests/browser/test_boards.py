"""One board for the same dice: invitations, challenges, the daily game and a class."""

import json
from datetime import UTC, datetime
from functools import partial

import pytest
from playwright.sync_api import expect

from knapp import HOUSE_LAYOUT, Colour
from tests.support.boards import give_name, host, link_from, result_on, token_of
from tests.support.days import history_of
from tests.support.syncing import sync

pytestmark = pytest.mark.thorough

MARKUP = '<img src=x onerror="a">'


@pytest.fixture
def pocket(phone, site):
    return partial(phone, site.url, timezone_id="UTC")


def names(player):
    return player(".standings .name")


def has(player, *expected):
    expect(names(player)).to_have_count(len(expected))
    assert sorted(names(player).all_inner_texts()) == sorted(expected)


def joined(player, link, name, pick=0):
    player.page.goto(link)
    player.press(name)
    player.play_on(pick)
    return player


def family(pocket, *others):
    ana = pocket()
    link, _ = host(ana, "Ana", *others)
    ana.press("Start my game")
    ana.play_on()
    return ana, link


def tell(sender, *receivers):
    link = link_from(sender)
    for receiver in receivers:
        receiver.page.goto(link)
        receiver.page.wait_for_url("**/#/t/*")


@pytest.mark.main_path
def test_friends_play_swap_links_and_keep_the_evenings_score(pocket):
    ana, link = family(pocket, MARKUP)
    ben = pocket()
    ben.page.goto(link_from(ana))
    ben.sees("Ana invites you")
    ben.sees("once you have finished")
    expect(ben(".sheet")).to_have_count(0)
    assert ben.serious_faults() == []
    ben(".people button").click()
    assert ben.play_on(-1)["seats"][0]["colour"] == "blue"
    has(ben, "Ana", MARKUP)
    expect(ben(".sheets .sheet")).to_have_count(2)
    expect(ben(".results .ladder")).to_have_count(0)
    assert ben.serious_faults() == []

    # Ana goes on before she has Ben's result, which then still counts.
    wins = {"Ana": 0, MARKUP: 0}
    wins[names(ben).first.inner_text()] += 1
    late = link_from(ben)
    for player in (ana, ben):
        player.press("Rematch")
        player.at_round(1)
        player.play_on()
    second = ana.code
    ana.page.goto(late)
    has(ana, "Ana", MARKUP)
    board = ana.ask("boardOf", second)
    assert {it["name"]: it["wins"] for it in board["invitation"]["people"]} == wins
    tell(ben, ana)
    tell(ana, ben)
    for name in ana(".standings [data-place='1'] .name").all_inner_texts():
        wins[name] += 1
    for player in (ana, ben):
        player.sees("Wins after 2 games")
        shown = player(".evening :is(.name, b)").all_inner_texts()
        assert dict(zip(shown[::2], map(int, shown[1::2]), strict=True)) == wins
    ana.page.goto(link)
    has(ana, "Ana", MARKUP)


def test_nobody_waits_twice_for_one_who_has_gone_home(pocket):
    ana, link = family(pocket, "Ben", "Eva")
    tell(joined(pocket(), link, "Ben"), ana)
    ana.sees("ahead")
    ana.sees("Waiting for Eva")
    ana.press("Rematch")
    ana.at_round(1)
    ana.play_on()
    expect(ana(".missing .name")).to_have_text(["Ben"])


def test_a_challenge_goes_to_another_copy_of_the_site_and_back(pocket, phone, server, site):
    ana, ben = pocket().open(), phone()
    ana.press("Play solo")
    ana.move(1)
    ana.press("Hint")
    ana.press("Yes, help me")
    expect(ana("[data-worth]")).to_have_count(24)
    seat = ana.play_on()["seats"][0]
    link = link_from(ana, "Challenge a friend", "Ana")
    ana.page.goto(link)
    ana.sees("Yours is the only result")

    link = link.replace(site.url, server.url)
    ben.page.goto(link[:-9])
    ben.sees("cut off or damaged")
    ben.page.goto(link)
    ben.sees(f"Ana scored {seat['score']['total']}")
    ben.sees("with help")
    ben.press("Play these dice")
    give_name(ben, "Ben")
    ben.move(1)
    ben.at_round(2)
    ben.page.goto(link)
    ben.page.get_by_role("link", name="Play on").click()
    assert ben.play_on(-1)["seats"][0]["colour"] == seat["colour"]
    ben.sees("The champion:")
    ana.page.goto(link_from(ben).replace(server.url, site.url))
    has(ana, "Ana", "Ben")
    expect(ana(".sheets .sheet")).to_have_count(2)


def test_a_second_try_is_marked(pocket):
    ana = pocket()
    link, _ = host(ana, "Ana", "Ben")
    ana.press("Start my game")
    ana.play_on(until=3)
    ana.ask("leaveTable", ana.code)
    joined(ana, link, "Ana").sees("second try")


def test_a_game_that_is_left_on_one_device_is_still_a_first_try_on_another(pocket):
    ana, tablet = pocket(), pocket().open()
    host(ana, "Ana", "Ben")
    ana.press("Start my game")
    code = ana.play_on(until=3)["code"]
    tablet.ask("importHistory", ana.ask("exportHistory")["file"])
    tablet.ask("leaveTable", code)
    ana.ask("importHistory", tablet.ask("exportHistory")["file"])
    ana.play_on()
    assert [it["again"] for it in ana.ask("boardOf", code)["results"]] == [False]
    # An earlier page did not note which game was left.
    fact = f"again/{ana.ask('boardOf', code)['results'][0]['id'][:32]}"
    ana.ask("importHistory", history_of([]) | {"facts": [fact]})
    assert [it["again"] for it in ana.ask("boardOf", code)["results"]] == [True]


def test_the_daily_game_answers_with_the_first_try_and_names_only_the_sender(pocket):
    today, links = str(datetime.now(UTC).date()), {}
    for name, pick in (("Ben", 0), ("Eva", -1)):
        friend = pocket().open()
        friend.open(f"t/{friend.ask('playDaily', today, '')}").play_on(pick)
        links[name] = link_from(friend, "Share the result", name)
    ana = pocket()
    ana.page.goto(links["Ben"])
    ana.sees("your one try")
    ana.press("Play these dice")
    ana.move(1)
    code = ana.code
    ana.page.goto(links["Eva"])
    has(ana, "Ben", "Eva")
    expect(ana(".sheet")).to_have_count(0)
    ana.open().press("Daily game")
    assert ana.play_on()["game_id"] == code
    expect(ana(".share-text")).to_contain_text("1 day in a row")
    link = link_from(ana, "Share the result", "Ana")
    friend.page.goto(link)
    has(friend, "Ana", "Eva")
    assert friend.ask("history", 0)["count"] == 1
    ana.page.evaluate("localStorage['knapp.name'] = '\"Anna\"'")
    ana.page.goto(link)
    has(ana, "Ana", "Ben", "Eva")


def test_a_guest_on_a_shared_tablet_is_on_the_board_and_not_in_the_players_figures(pocket):
    ana, _ = family(pocket, "Ben")
    before = ana.ask("history", 0)["mean"]
    ana.press("Someone else plays")
    ana("dialog .people button").click()
    ana.move(1)
    other = pocket().open()
    other.ask("importHistory", ana.ask("exportHistory")["file"])
    for player in (ana, other.open(f"t/{ana.code}")):
        player.play_on(until=25)
        player.move(25)
        has(player, "Ana", "Ben")
        expect(player(".standings li:has(.tag) .name")).to_have_text(["Ana"])
        assert player.ask("history", 0)["mean"] == before
    ana.press("Rematch")
    ana.at_round(1)
    ana.play_on()
    has(ana, "Ben", "Ana")
    expect(ana(".missing .name")).to_have_text(["Ana"])
    assert ana.ask("history", 0)["mean"] == before


def test_a_stranger_takes_nobodys_place_and_is_removed_from_the_evening_too(pocket):
    ana, _ = family(pocket, "Ben")
    first, dice = ana.code, ana.ask("boardOf", ana.code)["dice"]
    stranger = result_on(dice, "Rude", "blue")
    ana.open(f"rolls/{token_of(ana, dice, [stranger | {'name': ''}, stranger])}")
    has(ana, "Ana", "Ben", "Rude")
    ana.sees("Waiting for Ben")
    ana.press("Rematch")
    ana.at_round(1)
    second = ana.play_on()["code"]
    ana.open(f"t/{first}").press("Remove: Rude")
    ana("dialog .primary").click()
    has(ana, "Ana", "Ben")
    ana.open("history").open(f"t/{second}")
    has(ana, "Ana")


def test_results_stay_in_history_exports_and_other_devices_until_they_are_removed(phone, ana):
    first = phone().join(ana, "")
    link, _ = host(first, "Ana", "Ben")
    first.open("history").sees("Not started")
    code = joined(first, link, "Ana").code
    dice = first.ask("boardOf", code)["dice"]
    sent = token_of(first, dice, [result_on(dice, "Ben", "blue"), result_on(dice, "Rude")])
    has(first.open(f"rolls/{sent}"), "Ana", "Ben", "Rude")
    first.press("Remove: Rude")
    first("dialog .primary").click()
    has(first, "Ana", "Ben")
    has(first.open("history").open(f"rolls/{sent}"), "Ana", "Ben")
    first.open("history").sees("with Ben")
    sync(first)

    tablet = phone().join(ana.linked(), "history")
    others = [tablet, phone().open(), phone().open()]
    others[1].ask("importHistory", json.loads(first.export_file().read_bytes()))
    sync(others[2])
    others[2].device().bring_in(ana.export())
    for player in others:
        sync(player)
        has(player.open(f"t/{code}"), "Ana", "Ben")

    first.ask("deleteHistory")
    sync(first)
    assert first.ask("exportHistory")["file"]["boards"] == ana.export()["boards"] == []
    sync(tablet)
    has(tablet.open("history").open(f"t/{code}"), "Ana", "Ben")
    tablet.ask("followDeletion")
    assert tablet.ask("exportHistory")["file"]["boards"] == []


def test_a_full_board_and_an_impossible_result_are_told(pocket):
    ana, _ = family(pocket, "Ben")
    dice = ana.ask("boardOf", ana.code)["dice"]
    cheat = result_on(dice, "Cheat") | {"sheet": [[2, 3, 2, 3, 2]] * 5}
    ana.open(f"rolls/{token_of(ana, dice, [cheat])}").sees("1 result is impossible")
    for start in (0, 70, 140):
        pupils = [result_on(dice, f"Pupil {n}") for n in range(start, start + 70)]
        ana.open(f"rolls/{token_of(ana, dice, pupils)}").page.wait_for_url("**/#/t/*")
    ana.sees("11 results were left out")
    ana.press("Show my result")
    ana.sees("The link has room for only")
    ben = pocket()
    ben.page.goto(ana("dialog .link-text").inner_text())
    expect(names(ben).get_by_text("Ana")).to_be_attached()
    assert names(ben).count() > 40


@pytest.mark.main_path
def test_a_class_plays_from_the_projector(pocket):
    wall, pupil = pocket(size=(1280, 720), touch=False).open(), pocket().open()
    stripes = json.dumps([letter * 5 for letter in "RBKYG"])
    wall.page.evaluate("(it) => { localStorage['knapp.layout'] = it }", stripes)
    wall.press("With friends")
    wall.page.get_by_role("link", name="A whole class").click()
    code = wall(".class-code .code").inner_text()
    assert not wall.scrolls()
    wall.page.get_by_role("link", name="printed sheets").click()
    expect(wall(".print-layout [data-at=B1]")).to_have_attribute("data-colour", HOUSE_LAYOUT["B1"])
    wall.page.go_back()

    right = "".join(code.split())
    pupil(".join input").fill(right[:3] + "AC"[right[3] == "A"] + right[4:])
    pupil.press("Join")
    pupil.sees("A letter or digit")
    pupil(".join input").fill(code)
    pupil.press("Join")
    pupil.press("Play these dice")
    give_name(pupil, "Ana")
    colour = pupil.play_on()["seats"][0]["colour"]
    wall.sees(f"Everybody plays {colour}")
    for number, closed in enumerate(pupil.ask("record", pupil.code)["rounds"], 1):
        wall(".dock .primary").click()
        if number == 2:
            wall.page.reload()
        dice = json.dumps([number, {die: closed["dice"][die] for die in Colour}], separators=",:")
        expect(wall(".dice")).to_have_attribute("data-roll", dice)
    assert not wall.scrolls()
    wall.press("The champion’s sheet")
    total = wall(".final-sheet .centred").inner_text().split()[-1]
    pupil.sees(f"The champion: {total} ")
    assert wall.serious_faults() == []
    wall.press("Scan a result")
    wall("dialog .join input").fill(link_from(pupil))
    wall.press("Join")
    wall.sees("New on the board: Ana")
    wall.page.keyboard.press("Escape")
    has(wall, "Ana")
    wall.press("Every sheet")
    wall.press("Remove: Ana")
    wall("dialog .primary").click()
    has(wall)
