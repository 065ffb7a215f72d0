"""The page's way to the engine: where it works, and how it fails and recovers."""

import threading
import zlib
from random import Random

import pytest
from starlette.responses import HTMLResponse, Response, StreamingResponse

from knapp import Colour, Dice, Position, Sheet
from knapp.engine.wasm import MODULE, WEIGHTS
from knapp.engine.wasm.label import label_section
from knapp.formats.position import position_to_json
from knapp.formats.record import record_to_json
from tests.support.games import random_game
from tests.support.other_browsers import serve, start_browser
from tests.support.site import SERVED

pytestmark = pytest.mark.thorough

FOLDER = SERVED.version
ENGINE = f'(await import("./{FOLDER}/later.js")).MODULES["backend/device/engine/client.js"].engine'
POSITION = position_to_json(Position("red", Sheet(), Dice.roll(Random(1))))
TABLE = record_to_json(random_game(1, Colour))
LOAD = f"async () => {{ self.engine = {ENGINE} }}"
ASK = """([job, ...input]) => engine[job](...input).then(
  () => "answered", (error) => error.code ?? error.message)"""
MOVE_DURING_REVIEW = f"""async ([position, record]) => {{
  const engine = {ENGINE};
  await engine.warmUp();
  const order = [];
  const ask = (job, ...input) => engine[job](...input).then(() => order.push(job));
  const deal = {{ ...record, colour: "red", rolls: record.rounds.map(({{ dice }}) => dice) }};
  await Promise.all([ask("review", record), ask("championsSheet", deal),
    ask("chooseMove", "champion", position), ask("hint", position)]);
  return order;
}}"""
IN_ORDER = ["chooseMove", "hint", "review", "championsSheet"]
HTML = b"<!doctype html><title>Sign in to this network</title>"


@pytest.fixture
def visit(phone, server):
    """An empty page, so that nothing but the test asks for the engine."""

    def open_page(folder="/", host="127.0.0.1", first=""):
        serve(server, f"{folder}empty", lambda _: HTMLResponse(HTML))
        page = phone().page
        page.goto(f"{server.url.replace('127.0.0.1', host)[:-1]}{folder}empty")
        page.evaluate(f"() => {{ {first} }}")
        page.evaluate(LOAD)
        return page

    return open_page


def serve_worker_after(server, script):
    source = script.encode() + SERVED.files[f"{FOLDER}/worker.js"]
    serve(server, f"/{FOLDER}/worker.js", lambda _: Response(source, media_type="text/javascript"))


def hint(page):
    return page.evaluate(ASK, ["hint", POSITION])


def test_nothing_loads_until_it_is_warmed(visit):
    page = visit()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert {url.split("/")[-1] for url in loaded if FOLDER in url} == {"later.js", "shared.js"}
    assert (page.workers, page.evaluate("[engine.supported, engine.ready]")) == ([], [True, False])
    assert page.evaluate("engine.warmUp().then(() => engine.ready)")


def test_over_plain_http_in_a_folder_with_the_wrong_content_types(visit, server):
    def file(request):
        name = request.path_params["path"]
        kind = "text/javascript" if name.endswith(".js") else "text/plain"
        return Response(SERVED.files[name], media_type=kind)

    serve(server, f"/{FOLDER}/{{name}}", lambda _: Response(status_code=404))
    serve(server, "/some/folder/{path:path}", file)
    page = visit("/some/folder/", "knapp.test")
    assert not page.evaluate("isSecureContext")
    assert hint(page) == "answered"


def test_no_move_waits_behind_a_review(visit):
    assert visit().evaluate(MOVE_DURING_REVIEW, [POSITION, TABLE]) == IN_ORDER


@pytest.mark.parametrize("name", ["webkit", "firefox"])
def test_it_runs_in_other_browsers(server, name):
    serve(server, "/empty", lambda _: HTMLResponse(HTML))
    with start_browser(name) as driver:
        driver.set_script_timeout(120)
        driver.get(f"{server.url}empty")
        script = f"return ({MOVE_DURING_REVIEW})(arguments)"
        assert driver.execute_script(script, POSITION, TABLE) == IN_ORDER


@pytest.mark.parametrize(
    "lack",
    [
        "delete self.WebAssembly",
        "delete self.DecompressionStream",
        "delete self.Worker",
        "self.Worker = class { constructor(url) { new URL(url) } }",  # It knows no modules.
        "WebAssembly.validate = (bytes) => !bytes.includes(123)",  # It knows no vectors.
    ],
)
def test_a_browser_that_cannot_run_it_says_so(visit, lack):
    page = visit(first=lack)
    assert (page.evaluate("engine.supported"), hint(page)) == (False, "no_engine")


def test_a_browser_that_computes_wrongly_is_not_trusted(visit, server):
    miscount = """{
      const real = WebAssembly.instantiate;
      WebAssembly.instantiate = async (code) => {
        const { module, instance: { exports } } = await real(code);
        const value_before_roll = () => exports.value_before_roll() + 0.01;
        return { module, instance: { exports: { ...exports, value_before_roll } } };
      };
    }"""
    serve_worker_after(server, miscount)
    assert hint(visit()) == "no_engine"


def flipped(data):
    return data[:9999] + bytes([data[9999] ^ 1]) + data[10000:]


@pytest.mark.parametrize(
    ("path", "damage"),
    [
        pytest.param(WEIGHTS, lambda data: data[:1_000_000], id="half the weights"),
        pytest.param(WEIGHTS, lambda data: data[:-2], id="no checksum"),
        pytest.param(WEIGHTS, flipped, id="a changed bit"),
        pytest.param(WEIGHTS, lambda _: zlib.compress(bytes(99)), id="another network"),
        pytest.param(WEIGHTS, lambda _: HTML, id="a page for the weights"),
        pytest.param(MODULE, lambda data: data[:20_000], id="half the module"),
        pytest.param(MODULE, lambda data: data[: -len(label_section())], id="a section short"),
        pytest.param(MODULE, lambda _: HTML, id="a page for the module"),
    ],
)
def test_a_bad_download_is_refused_and_then_fetched_past_the_cache(visit, server, path, damage):
    bodies, kept = [damage(path.read_bytes()), path.read_bytes()], {"Cache-Control": "max-age=999"}
    serve(server, f"/{FOLDER}/{path.name}", lambda _: Response(bodies.pop(0), headers=kept))
    page = visit()
    assert (hint(page), page.evaluate("engine.ready")) == ("engine_not_loaded", False)
    assert (hint(page), page.evaluate("engine.ready")) == ("answered", True)


@pytest.mark.parametrize("name", ["worker.js", "weights.bin"])
def test_a_missing_file_is_asked_for_again(visit, server, name):
    whole = Response(SERVED.files[f"{FOLDER}/{name}"], media_type="text/javascript")
    answers = [Response(status_code=503), whole]
    serve(server, f"/{FOLDER}/{name}", lambda _: answers.pop(0))
    page = visit()
    assert [hint(page), hint(page)] == ["engine_not_loaded", "answered"]


def test_a_download_that_goes_silent_is_given_up(visit, server):
    over = threading.Event()

    def stall():
        yield WEIGHTS.read_bytes()[:9999]
        over.wait(60)
        yield WEIGHTS.read_bytes()[9999:]

    serve_worker_after(server, "{ const go = setTimeout; setTimeout = (it) => go(it, 500) }")
    serve(server, f"/{FOLDER}/weights.bin", lambda _: StreamingResponse(stall()))
    try:
        assert hint(visit()) == "engine_not_loaded"
    finally:
        over.set()


@pytest.mark.parametrize(
    "crash",
    [
        "Array.prototype.flat = () => { throw new WebAssembly.RuntimeError('planted') }",
        "addEventListener('message', () => reportError(new Error('planted')))",
    ],
)
def test_a_crashed_worker_is_replaced(visit, crash):
    page = visit()
    assert hint(page) == "answered"
    page.workers[0].evaluate(f"() => {{ {crash} }}")
    assert page.evaluate(ASK, ["review", TABLE]) == "engine_not_loaded"
    assert hint(page) == "answered"


def test_a_senseless_job_fails_alone(visit):
    page = visit()
    assert "not a level" in page.evaluate(ASK, ["chooseMove", "wizard", POSITION])
    assert "sheet is full" in page.evaluate(ASK, ["hint", {**POSITION, "sheet": [[7] * 5] * 5}])
    assert (page.evaluate("engine.ready"), hint(page)) == (True, "answered")


def test_the_server_does_not_compress_the_weights_again(ana):
    module, weights = (ana.http.get(f"{FOLDER}/{path.name}").headers for path in (MODULE, WEIGHTS))
    assert (module["content-type"], module["content-encoding"]) == ("application/wasm", "gzip")
    assert "content-encoding" not in weights
