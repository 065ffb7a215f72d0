"""Back closes a dialog before it leaves a screen, and finds a screen as it was left."""

import pytest
from playwright.sync_api import expect
from starlette.responses import Response

from tests.support.other_browsers import Visitor, serve, start_browser
from tests.support.site import MODULE

pytestmark = pytest.mark.thorough

# Scripts, since only they can be quick enough to race with the browser's history.
_TOOLS = f"""
  const {{ openDialog }} = await ({MODULE})("ui/dialog.js");
  const {{ h }} = await ({MODULE})("ui/dom.js");
  const {{ replaceScreen }} = await ({MODULE})("ui/navigation.js");
  const ask = (title) => openDialog(title, h("a", {{ href: "#/history" }}, "link"));
  const shut = () => [...document.querySelectorAll("dialog[open]")].pop().close();
  const arrow = () => document.querySelector(".top-bar a").click();
  Object.assign(window, {{ ask, shut, arrow, replaceScreen }});
  dispatchEvent(new Event("tools"));
"""
# Firefox's driver would import its own copy of each module.
_READY = """() => new Promise((ready) => {
  addEventListener("tools", () => ready());
  const script = document.body.appendChild(document.createElement("script"));
  Object.assign(script, { type: "module", src: "tools.js" });
})"""
_STATE = """() => [
  ["home", "history", "pad", "editor"].find((name) => document.querySelector(`#screen > .${name}`)),
  ...[...document.querySelectorAll("dialog[open] h2")].map((title) => title.textContent),
].join(" ")"""
BACK, FORWARD, RELOAD = "history.back()", "history.forward()", "reload"

# Each begins on the pad, reached from the front page: a step, then the screen and its dialogs.
WALKS = {
    "stacked": [
        ("ask('A'); ask('B')", "pad A B"),
        (BACK, "pad A"),
        (BACK, "pad"),
        (BACK, "home"),
    ],
    "closed by its button": [
        ("ask('A'); ask('B')", "pad A B"),
        ("shut(); shut()", "pad"),
        (BACK, "home"),
    ],
    "the upper one closed": [
        ("ask('A'); ask('B'); shut()", "pad A"),
        (BACK, "pad"),
        (BACK, "home"),
    ],
    "one after another": [("ask('A'); shut(); ask('B')", "pad B"), (BACK, "pad"), (BACK, "home")],
    "closed, then on": [
        ("ask('A'); shut(); location.hash = '#/history'", "history"),
        (BACK, "pad"),
        (BACK, "home"),
        (FORWARD, "pad"),
        (FORWARD, "history"),
    ],
    "a link in it": [
        ("ask('A').querySelector('a').click()", "history"),
        ("arrow()", "pad"),
        ("arrow()", "home"),
    ],
    "replaced": [
        ("ask('A'); shut(); replaceScreen('#/history')", "history"),
        (BACK, "home"),
        (FORWARD, "history"),
        ("arrow()", "home"),
    ],
    "replaced by the one before": [
        ("location.hash = '#/layout'", "editor"),
        ("replaceScreen('#/pad')", "pad"),
        (BACK, "home"),
    ],
    "reloaded": [("ask('A')", "pad A"), (RELOAD, "pad"), (BACK, "home")],
}


@pytest.fixture(autouse=True)
def tools(server):
    serve(server, "/tools.js", lambda _: Response(_TOOLS, media_type="text/javascript"))


def walk(steps, run, reload, until):
    for step, state in [("", "home"), ("location.hash = '#/pad'", "pad"), *steps]:
        reload() if step == RELOAD else run(f"() => {{ {step} }}")
        until(lambda state=state: run(_STATE) == state)
        if step in ("", RELOAD):
            run(_READY)


@pytest.mark.parametrize("name", WALKS)
def test_in_chromium(phone, name):
    player = phone().open()
    walk(WALKS[name], player.page.evaluate, player.page.reload, player.until)


@pytest.mark.parametrize("name", ["webkit", "firefox"])
def test_in_other_browsers(server, name):
    with start_browser(name) as driver:
        visitor = Visitor(driver)
        for title, steps in WALKS.items():
            visitor.open(server.url)
            walk(
                steps,
                lambda script: visitor.run(f"return ({script})()"),
                driver.refresh,
                lambda check, title=title: visitor.until(check, title),
            )


def test_a_dialog_on_the_first_screen_of_a_tab_leaves_nothing_to_go_back_to(phone):
    player = phone().open()
    with player.page.expect_popup() as popup:
        player.page.evaluate("open('#/pad')")
    player.page = popup.value
    player.press("Menu")
    assert player.page.evaluate("navigation.canGoBack")
    player.press("Close")
    player.until(lambda: not player.page.evaluate("navigation.canGoBack"))
    player(".top-bar a").click()
    expect(player(".home")).to_be_visible()


def test_the_arrow_passes_over_earlier_games_to_the_screen_before_them(phone, ana):
    player = phone().join(ana, "history")
    for _ in range(2):
        player.open(f"t/{ana.solo()}").at_round(1)
    player.open(f"t/{ana.open_table()}")
    player.page.get_by_role("link", name="Back").click()
    expect(player(".history")).to_be_visible()
    player(".top-bar a").click()
    expect(player(".home")).to_be_visible()


def test_back_from_a_review_finds_the_place_in_history(phone):
    player = phone(size=(320, 400)).open()
    for _ in range(4):
        player("[data-way=solo]").click()
        player.play_on()
        player.open()
    player.open("history")
    review = player(".games a[href*=review]").last
    expect(player(".chart .dot")).to_have_count(4)
    review.scroll_into_view_if_needed()
    place = player.page.evaluate("history.replaceState({ ...history.state, own: 7 }, ''), scrollY")
    assert place > 100
    review.click()
    expect(player(".stepper")).to_be_attached()
    assert player.page.evaluate("scrollY") == 0
    player(".top-bar a").click()
    expect(player(".chart .dot")).to_have_count(4)
    player.until(lambda: player.page.evaluate("[scrollY, history.state.own]") == [place, 7])


@pytest.mark.parametrize("key", ["ArrowDown", "PageDown"])
def test_keys_scroll_the_rules_as_soon_as_they_open(phone, key):
    player = phone(touch=False).open()
    player.press("How to play")
    player.sees("1. Add two dice")
    player.page.keyboard.press(key)
    player.until(lambda: player("dialog .body").evaluate("(body) => body.scrollTop"))
