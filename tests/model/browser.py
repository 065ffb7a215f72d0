"""A real browser for the model: it reaches the server only while it is its turn, and online."""

import json
from contextlib import contextmanager

from tests.support.site import MODULE
from tests.support.syncing import clear_storage

_WITH_BACKEND = f"""async ([code, given]) => {{
  const load = {MODULE}, {{ backend }} = await load("backend/index.js");
  const run = self.modelSteps[code];
  return run(backend, load, ...given).then((value) => ({{ value }}), (error) => {{
    if (!error.code || error instanceof DOMException) throw error;
    return {{ refusal: error.code }};
  }});
}}"""
STEPS = """self.modelSteps = {
  sync: async (_, load) => (await load("backend/server/sync.js")).sync(),
  devices: async ({ server }, _, method, ...given) => (await server.devices())[method](...given),
  backend: async (backend, _, method, ...given) => backend[method](...given),
  lesson: async (backend, _, habit) => (await backend.school()).finishLesson(habit),
  async identity(_, load) {
    const { preference } = await load("ui/preferences.js");
    const served = await (await load("backend/device/storage.js")).read((it) => it.get("served"));
    return [preference("key", "").get(), served?.player];
  },
  async play(backend, _, way, rounds, seed) {
    const next = () => (seed = (seed * 48271) % 2147483647);
    crypto.getRandomValues = (numbers) => Object.assign(numbers, numbers.map(() => next() >> 7));
    const here = (await backend.overview()).under_way.filter(({ code }) => code.length > 8);
    const solo = { setup: {}, seats: [["red", { name: "Ana" }]], start: true, others: false };
    let code = way === "on" && here[next() % here.length]?.code;
    if (way === "daily") code = await backend.playDaily(new Date().toJSON().slice(0, 10), "Ana");
    const done = new AbortController();
    const table = await backend.openTable(code || (await backend.newTable(solo)), done.signal);
    if (!table.view) await new Promise((go) => table.addEventListener("change", go));
    const played = table.view.phase === "playing";
    while (rounds-- && table.view.phase === "playing") {
      const [{ colour, legal }] = table.view.seats;
      const { cell, sum } = legal[next() % legal.length];
      await table.move(colour, { cell, sum });
    }
    done.abort();
    delete crypto.getRandomValues;
    return played && table.view.phase === "finished" ? backend.record(table.code) : null;
  },
};
if (location.host && sessionStorage.broken)
  indexedDB.open = () => { throw new DOMException("", "UnknownError") };
"""


class Refused(Exception):
    pass


class Browser:
    steps = STEPS

    def __init__(self, phone):
        self.phone, self.online, self.before_request = phone, True, None
        self._connected = False
        phone.context.add_init_script(self.steps)
        phone.context.route("**/api/**", self._route)
        self.restart()

    def _route(self, route):
        if self._connected and self.before_request:
            self.before_request(route)
        elif self._connected:
            route.continue_()
        else:
            route.abort()

    @contextmanager
    def turn(self):
        self._connected = self.online
        try:
            yield
        finally:
            self._connected = False

    def restart(self):
        """On a screen that does nothing by itself."""
        self.phone.page.goto("about:blank")
        self.phone.page.goto(f"{self.phone.url}#/layout")

    def do(self, step, *given):
        answer = self.phone.page.evaluate(_WITH_BACKEND, [step, given])
        if "refusal" in answer:
            raise Refused(answer["refusal"])
        return answer.get("value")

    def ask(self, method, *given):
        return self.do("backend", method, *given)

    def export(self):
        return json.loads(json.dumps(self.ask("exportHistory")["file"]))

    def link(self, token, copy_games):
        preview = self.do("devices", "preview", token)
        self.do("devices", "link", token, preview, copy_games and preview["own"] is not None)
        self.restart()
        return preview

    def break_store(self, broken):
        self.phone.page.evaluate("(on) => { sessionStorage.broken = on }", "yes" * broken)
        self.restart()

    def clear_storage(self):
        clear_storage(self.phone)
        self.restart()
