"""A move's moment, the ending and the sounds, on a clock that the test turns."""

import json
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.support.client import play_rounds
from tests.support.site import MODULE

pytestmark = pytest.mark.thorough

# Red shows 1 and the others alike, so every cell takes the one sum.
SUMS = [2, 3, 5, 6, 4, 7]
ROW = ["A1", "B1", "D1", "E1", "C1"]
RIGGED = """(sums) => {
  const fair = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) =>
    array instanceof Uint16Array && sums.length ? [(sums.shift() - 2) * 1554] : fair(array);
}"""
LISTEN = """
  window.heard = [];
  navigator.audioSession = { type: "auto" };
  navigator.vibrate = (pattern) => heard.push(`buzz ${pattern}`);
"""
NOTE_VOICES = f"""async () => {{
  const {{ VOICES }} = await ({MODULE})("pieces/voices.js");
  for (const [name, voice] of Object.entries(VOICES))
    VOICES[name] = (...given) => (heard.push(name), voice(...given));
}}"""
SHOWN = """() => [
  document.querySelector(".score-line .total").textContent,
  document.querySelector(".slot:last-child .sum").textContent,
]"""
RENDER = f"""async () => {{
  const {{ VOICES }} = await ({MODULE})("pieces/voices.js"), found = {{}};
  for (const [name, voice] of Object.entries(VOICES)) {{
    const context = new OfflineAudioContext(1, 3 * 48000, 48000);
    voice({{ context, start: 0 }}, 3);
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const seconds = levels.findLastIndex((level) => level > 0.001) / 48000;
    found[name] = [seconds, levels.reduce((a, b) => Math.max(a, b))];
  }}
  return found;
}}"""


def solo(phone, sums=SUMS, motion="no-preference", **preferences):
    player = phone(motion=motion)
    player.page.clock.install()
    player.page.add_init_script(f"({RIGGED})({sums}); {LISTEN}")
    for name, value in {"colour": "red", "taught": True, **preferences}.items():
        stored = json.dumps(json.dumps(value))
        player.page.add_init_script(f"localStorage.setItem('knapp.{name}', {stored})")
    player.open()("[data-way=solo]").click()
    player.at_round(1)
    await_moments(player)
    return player


def await_moments(player):
    player.page.evaluate(f"async () => {{ await (await ({MODULE})('ui/later.js')).later() }}")
    player.page.evaluate(NOTE_VOICES)


def stop_clock(player):
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 1"))


def next_frame(player):
    player.page.clock.run_for(20)


def write(player, cells, first=1):
    for number, cell in enumerate(cells, first):
        player(f"[data-cell={cell}]").click()
        player(".write").click()
        player.at_round(number + 1)


def watch(player, look, milliseconds):
    """What `look` gives as time passes, each state once."""
    states = []
    for _ in range(milliseconds // 100):
        states.append(look())
        player.page.clock.run_for(100)
    return [state for state, _ in groupby(states)]


def heard(player):
    return [name for name in player.page.evaluate("heard.splice(0)") if "buzz" not in name]


def test_crosses_come_first_then_the_points_and_only_then_the_dice(phone):
    player = solo(phone)
    write(player, ROW[:4])
    stop_clock(player)
    player.page.clock.run_for(2000)
    heard(player)
    write(player, ROW[4:], 5)
    next_frame(player)
    expect(player(".cheer")).to_have_text("Full line!")
    assert player(".spark").count()
    assert player(".sweep").count() == 1
    states = watch(player, lambda: player.page.evaluate(SHOWN), 2500)
    assert states == [["9", "4"], ["18", "4"], ["18", "7"]]
    assert heard(player) == ["pencil", "cross", "cross", "line", "points", "dice"]
    expect(player(".cheer, .spark, .sweep, .flying")).to_have_count(0)
    assert player.page.evaluate("navigator.audioSession.type") == "ambient"


def test_a_double_link_has_a_flourish_of_its_own(phone):
    player = solo(phone, [2, 4, 3, 7])
    write(player, ["A1", "C1"])
    stop_clock(player)
    write(player, ["B1"], 3)
    next_frame(player)
    expect(player(".cheer")).to_have_text("Double link!")
    expect(player(".sweep")).to_have_count(0)


def test_a_tap_skips_ahead_and_chooses_for_the_new_roll(phone):
    player = solo(phone, showSums=True)
    stop_clock(player)
    write(player, ["A1"])
    assert player.page.evaluate(SHOWN) == ["0", "2"]
    expect(player(".own-sheet .offer")).to_have_count(0)
    player("[data-cell=B1]").click()
    assert player.page.evaluate(SHOWN) == ["4", "3"]
    expect(player(".write")).to_contain_text("Write 3")


def test_with_reduced_motion_nothing_waits_and_a_link_is_still_heard(phone):
    player = solo(phone, motion="reduce")
    stop_clock(player)
    write(player, ["A1"])
    next_frame(player)
    heard(player)
    write(player, ["B1"], 2)
    next_frame(player)
    assert player.page.evaluate(SHOWN) == ["7", "5"]
    assert sorted(heard(player)) == ["cross", "dice", "pencil"]


def test_one_tap_writes_but_never_on_dice_that_were_not_seen(phone):
    player = solo(phone, oneTap=True)
    stop_clock(player)
    player("[data-cell=A1]").click()
    player.at_round(2)
    player("[data-cell=D4]").click()
    expect(player(".write")).to_be_visible()
    player.page.clock.run_for(500)
    player("[data-cell=B1]").click()
    player.at_round(3)
    assert player.ask("findTable", player.code)["seats"][0]["sheet"][0][:2] == [2, 3]


def test_one_switch_ends_sound_and_vibration(phone):
    player = solo(phone, motion="reduce")
    write(player, ["A1"])
    assert {"pencil", "buzz 10"} <= set(player.page.evaluate("heard"))
    player.press("Menu")
    player.press("Settings")
    player.page.get_by_label("Sound and vibration").uncheck()
    player.page.keyboard.press("Escape")
    heard(player)
    write(player, ["B1"], 2)
    assert player.page.evaluate("heard") == []


def test_only_a_game_that_beats_another_is_a_new_best(phone):
    player = solo(phone, [7] * 25 + [2] * 25, motion="reduce")
    player.play_on()
    player.sees("Your first score to beat")
    first = player.code
    player.press("Play again")
    player.at_round(1)
    player.play_on()
    player.sees("A new personal best!")
    player.open(f"t/{first}").sees("Your best: 100")


def test_every_sound_is_short_quiet_and_there(phone):
    for name, (seconds, peak) in phone().open().page.evaluate(RENDER).items():
        assert 0.1 < seconds < (2 if name == "ending" else 1), name
        assert 0.02 < peak < 0.3, name


def test_solo_counts_up_and_climbs_the_ranks_but_not_from_history(phone):
    player = solo(phone)
    seat = player.play_on()["seats"][0]
    expect(player(".ending")).to_be_visible()
    stop_clock(player)
    total = seat["score"]["total"]
    states = watch(player, player(".ending :is(h2, .total)").all_text_contents, 10_000)
    assert states.pop() == []
    counted = [int(points) for _, points in states]
    assert counted == sorted(counted)
    assert counted[-1] == total
    assert states[-1][0] == player(".results .headline h2").text_content()
    assert heard(player)[-1] == "ending"
    player.page.clock.resume()
    player.page.reload()
    expect(player(".big-total b")).to_have_text(str(total))
    assert not player(".ending").count()


@pytest.fixture
def last_round(phone, ana, ben, game):
    play_rounds(game, [ana, ben], 24)
    player = phone(motion="no-preference")
    player.page.clock.install()
    player.page.add_init_script(LISTEN)
    player.join(ana, f"t/{game}").at_round(25)
    return player


def test_the_winner_is_revealed_last(last_round, ana, ben, game):
    player = last_round
    await_moments(player)
    seats = play_rounds(game, [ana, ben], 1)["seats"]
    expect(player(".ending")).to_be_visible()
    stop_clock(player)
    expect(player(".results")).to_be_hidden()
    states = watch(player, player(".tally :is(.total, .place):visible").all_inner_texts, 10_000)
    totals = [str(seat["score"]["total"]) for seat in seats]
    placed = [str(it) for seat in seats for it in (seat["score"]["total"], seat["place"])]
    assert states[-3:] == [totals, placed, []]
    winner = next(at for at, seat in enumerate(seats) if seat["place"] == 1)
    assert states[-4][winner] != totals[winner]


def test_the_ending_can_be_skipped(last_round, ana, ben, game):
    play_rounds(game, [ana, ben], 1)
    expect(last_round(".ending")).to_be_visible()
    stop_clock(last_round)
    last_round.press("Skip")
    expect(last_round(".standings")).to_be_visible()
    expect(last_round(".ending")).to_have_count(0)
