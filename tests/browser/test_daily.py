"""The daily game from day to day: its calendar, its streak and its clock."""

import re
from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from knapp.daily import daily_deal
from knapp.formats.record import record_from_json
from knapp.formats.values import dice_to_json
from tests.support.boards import link_from
from tests.support.days import daily_record, history_of

pytestmark = pytest.mark.thorough


def set_clock(player, moment):
    player.page.clock.set_fixed_time(datetime.fromisoformat(moment))
    return player


def having_played(player, *days):
    """Gives the totals."""
    games = [daily_record(date.fromisoformat(day)) for day in days]
    player.open()(".home").wait_for()
    player.ask("importHistory", history_of(games))
    return [game.sheet(game.colours[0]).score.total for game in map(record_from_json, games)]


def streak(player, day):
    return player.ask("daily", day)["streak"]


@pytest.fixture
def ana_at(phone, site):
    return lambda moment, **options: set_clock(
        phone(site.url, **{"timezone_id": "UTC", **options}), moment
    )


@pytest.mark.main_path
def test_the_calendar_and_the_spread_show_what_was_played(ana_at):
    ana = ana_at("2027-03-03T12:00Z")
    totals = having_played(ana, "2027-02-28", "2027-03-02", "2027-03-03")
    ana.open("history").open().sees(f"✓ {totals[2]} points")
    ana.press("Daily game")
    ana.sees("2 days in a row")
    expect(ana(".days b")).to_have_text([str(total) for total in totals[1:]])
    expect(ana(".days button:enabled")).to_have_count(3)
    expect(ana(".spread [data-marked] small")).to_have_text(str(totals[2]))
    bars = re.findall(r"(\d+) to \d+: (\d+) day", str(ana(".spread span").all_text_contents()))
    assert [int(low) for low, count in bars for _ in range(int(count))] == sorted(
        total // 10 * 10 for total in totals
    )
    ana.resize((320, 500))
    assert ana(".days button").first.bounding_box()["width"] >= 43.4
    for scheme in ("light", "dark"):
        ana.page.emulate_media(color_scheme=scheme)
        assert ana.serious_faults() == []

    ana.press("Previous month")
    expect(ana(".days button")).to_have_count(28)
    sunday, monday = (ana(f"[data-day='2027-02-{day}']").bounding_box() for day in (28, 22))
    assert sunday["y"] == monday["y"]
    ana.press(f"28 Feb 2027, {totals[0]} points")
    expect(ana(".big-total b")).to_have_text(str(totals[0]))
    ana.page.go_back()
    ana.sees("February 2027")
    with pytest.raises(Exception, match="not_today"):
        ana.ask("playDaily", "2027-03-04", "")


def test_a_day_played_late_repairs_no_streak_here_or_in_any_copy(phone, ana, ana_at):
    now = "2027-03-03T09:00Z"  # In Hawaii it is still the 2nd.
    player = set_clock(phone(timezone_id="UTC"), now).join(ana, "")
    having_played(player, "2027-03-01", "2027-03-03")
    player.open("daily")("[data-day='2027-03-02']").click()
    player.sees("will not count for your streak")
    player.press("Practise")
    view = player.play_on()
    rolls = [closed["dice"] for closed in player.ask("record", view["code"])["rounds"]]
    assert rolls == list(map(dice_to_json, daily_deal("2027-03-02").rolls))
    player.sees("only a first try on the day counts")
    player(".to-daily").click()
    total = view["seats"][0]["score"]["total"]
    expect(player("[data-kind=practice]")).to_have_accessible_name(
        f"2 Mar 2027, {total} points, practice"
    )
    expect(player(".daily-past dd").first).to_have_text("2")
    player.until(lambda: player.games_on_server() == 3)

    by_file, by_link = ana_at(now).open(), set_clock(phone(timezone_id="UTC"), now)
    by_file.ask("importHistory", player.ask("exportHistory")["file"])
    by_link.open(f"move/{ana.ok('POST', 'transfers')['token']}").press("Continue here")
    by_link.sees("🔥 1")
    for copy in (by_file, by_link):
        assert (streak(copy, "2027-03-03"), copy.ask("history", 0)["count"]) == (1, 3)


def test_a_challenge_on_yesterdays_rolls_repairs_no_streak(ana_at):
    ana, ben = (ana_at("2027-03-03T09:00Z") for _ in range(2))
    having_played(ana, "2027-03-02")
    having_played(ben, "2027-03-01")
    code = ana.ask("history", 0)["games"][0]["code"]
    ben.page.goto(link_from(ana.open(f"t/{code}"), "Share the result"))
    ben.sees("Can you beat that?")
    expect(ben("#screen")).not_to_contain_text("your one try")
    ben.press("Play these dice")
    ben.play_on()
    assert streak(ben, "2027-03-03") == 0


@pytest.mark.parametrize(("ended", "counts"), [("03T00:05", True), ("04T00:05", False)])
def test_a_game_begun_before_midnight_counts_until_the_next_day_ends(ana_at, ended, counts):
    ana = ana_at("2027-03-02T23:58Z")
    ana.open().press("Daily game")
    ana.move(1)
    ana.at_round(2)
    ana.open().sees("Round 2 of 25")
    expect(ana(".games li")).to_have_count(0)
    set_clock(ana, f"2027-03-{ended}Z").sees("Daily game · 2 Mar")
    expect(ana(".games .tag")).to_have_count(0 if counts else 1)
    ana(".games a").click()
    assert ana.play_on()["replay"] is not counts
    ana.sees("Today’s game is waiting")
    assert streak(ana, "2027-03-02") == counts


def test_a_day_that_was_flown_over_breaks_no_streak_but_a_missed_one_does(ana_at):
    ana = ana_at("2027-03-01T21:00-10:00", timezone_id=None)
    browser = ana.context.new_cdp_session(ana.page)

    def arrive(zone, moment, days):
        browser.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        set_clock(ana, moment).open().page.reload()
        expect(ana(".today small")).to_contain_text("Same dice")
        expect(ana(".today a")).to_have_text(f"🔥 {days}" if days else "")

    def play(days):
        ana.press("Daily game")
        ana.play_on()
        expect(ana(".share-text")).to_contain_text(re.compile(f"🔥 {days} days? in a row"))

    having_played(ana, "2027-02-28")
    arrive("Pacific/Honolulu", "2027-03-01T21:00-10:00", 1)
    play(2)
    arrive("Pacific/Auckland", "2027-03-03T11:00+13:00", 2)
    play(3)
    arrive("Pacific/Auckland", "2027-03-04T23:50+13:00", 3)
    play(4)
    # On the way back, 5 March comes twice.
    arrive("Pacific/Honolulu", "2027-03-06T00:10-10:00", 0)
    play(1)


@pytest.mark.parametrize(("hours", "days"), [(15, 2), (25, 1)])
def test_games_without_a_time_zone_show_a_flight_by_the_hours_between_them(ana_at, hours, days):
    ana = ana_at("2027-03-03T12:00Z").open()
    before, after = (daily_record(date(2027, 3, day)) for day in (1, 3))
    before["finished_at"] = int(datetime.fromisoformat("2027-03-02T07:00Z").timestamp())
    after["finished_at"] = before["finished_at"] + 3600 * hours
    ana.ask("importHistory", history_of([after, before]))
    ana.open("daily").sees(re.compile(f"^{days} days? in a row"))


@pytest.mark.parametrize("number", [2, 25])
def test_a_move_made_with_the_clock_a_year_ahead_does_no_harm_once_it_is_right(phone, ana, number):
    player = set_clock(phone(timezone_id="UTC"), "2027-03-03T12:00Z").join(ana, "")
    player.press("Daily game")
    player.play_on(until=number)
    code = player.code
    set_clock(player, "2028-03-03T12:00Z").move(number)
    if number == 25:
        player.sees("only a first try on the day counts")
        player.until(player.games_on_server)
    else:
        player.at_round(number + 1)
    player.open()(".today small").wait_for()

    set_clock(player, "2027-03-03T12:10Z")
    total = player.open(f"t/{code}").play_on()["seats"][0]["score"]["total"]
    player.open().sees("🔥 1")
    expect(player("a[href='#/history']")).to_contain_text(str(total))
    other = set_clock(phone(timezone_id="UTC"), "2027-03-03T12:20Z")
    other.open(f"move/{ana.ok('POST', 'transfers')['token']}").press("Continue here")
    other.sees(f"✓ {total} points")
    other.sees("🔥 1")
    expect(other.open("history")(".games li")).to_contain_text(["3 Mar 2027"])


def test_an_imported_game_that_ended_ten_days_late_counts_for_neither_streak_nor_best(ana_at):
    ana, late = ana_at("2027-03-13T12:00Z").open(), daily_record(date(2027, 3, 2))
    late["finished_at"] += 10 * 24 * 3600
    ana.ask("importHistory", history_of([late]))
    expect(ana.open("history")(".games .tag")).to_have_text("practice")
    expect(ana(".split dd").nth(1)).to_have_text("–")
    having_played(ana, "2027-03-01", "2027-03-03")
    assert streak(ana, "2027-03-03") == 1


def test_a_streak_that_the_second_release_lost_is_counted_again_from_the_games(ana_at):
    ana = ana_at("2027-03-30T12:00Z")
    having_played(ana, *(f"2027-03-{day:02}" for day in range(1, 31)))
    ana.page.goto(f"{ana.url}icon.svg")
    # That release had no items, and wrote its map anew after a failed read.
    ana.in_store(
        """(store) => {
          store.delete(IDBKeyRange.bound("item/", "item0"));
          store.delete("checksums");
          return store.put({ "2027-03-30": true }, "tries");
        }"""
    )
    ana.open("daily").sees("30 days in a row")
    expect(ana(".daily-past dd").first).to_have_text("30")


def test_the_clock_runs_to_local_midnight_on_short_and_long_days(ana_at):
    ana = ana_at("2027-03-28T00:30+01:00", timezone_id="Europe/Berlin").open("daily")
    ana.sees("Next game in 22:30:00")
    set_clock(ana, "2027-10-31T00:00+02:00").sees("Next game in 25:00:00")
    set_clock(ana, "2027-10-31T23:59:58+01:00").sees("Next game in 0:00:02")
    set_clock(ana, "2027-11-01T00:00:01+01:00").sees("Next game in 23:59:59")
    ana.sees("November 2027")
    ana.press("Play today’s game")
    assert ana.ask("findTable", ana.code)["day"] == "2027-11-01"


def test_the_shared_link_leads_to_the_game_and_uses_up_nothing(ana_at):
    ana, ben = (ana_at("2027-03-03T12:00Z") for _ in range(2))
    ana.open().press("Daily game")
    total = ana.play_on()["seats"][0]["score"]["total"]
    expect(ana(".spread [data-marked] small")).to_have_text(str(total))
    ana.sees("Next game in 12:00:00")
    ben.page.goto(link_from(ana, "Share the result", "Ana"))
    ben.sees(f"Ana scored {total}")
    assert not ben.ask("daily", "2027-03-03")["used"]
    ben.press("Play these dice")
    ben.at_round(1)
