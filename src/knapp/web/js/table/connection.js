// One table's newest view, kept fresh through sleep, network changes and restarts.

import { ApiError, deviceKey, insist, request, serverInfo } from "../core/api.js";
import { nameSeats } from "../core/bots.js";
import { every, whenVisible } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { report, toast } from "../core/notices.js";

const HEARTBEAT = 15000;
const SILENCE = 5000;
const ENGINE_CHECK = 2000;

/** Fires `change` for a new view or a move on its way, and `status` for the line's state. */
export class Connection extends EventTarget {
  /** @type {"connecting" | "live" | "down" | "no_such_table" | "damaged"} */
  status = "connecting";
  warming = false;
  /** Moves that the server has not confirmed yet. @type {Map<Colour, { round: number, move: Move | null }>} */
  sending = new Map();
  /** @type {View | null} */
  #view = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #attempt = 0;
  #asking = false;
  /** The round in which the last check found a bot yet to move. */
  #botRound = 0;
  #queue = Promise.resolve();

  /** @param {string} code @param {AbortSignal} signal */
  constructor(code, signal) {
    super();
    this.path = `tables/${encodeURIComponent(code)}`;
    const open = () => this.#reconnect();
    // A socket can look open long after the phone slept, so waking always takes a new one.
    whenVisible(signal, open);
    addEventListener("online", open, { signal });
    every(signal, HEARTBEAT, () => this.#ping());
    every(signal, ENGINE_CHECK, () => this.#checkEngine());
    signal.addEventListener("abort", () => this.#close());
    open();
  }

  get view() {
    return /** @type {View} */ (this.#view);
  }

  /** Whether the table is lost for good. The status is then the server's reason. */
  get lost() {
    return this.status === "no_such_table" || this.status === "damaged";
  }

  /** Sends a request about this table. @type {(method: string, path: string, body?: unknown) => Promise<void>} */
  act = async (method, path, body) =>
    this.#accept(await request(method, `${this.path}/${path}`, body));

  /**
   * Sends a move, or takes it back, however long the server is away. One at a time, so that
   * a changed move cannot overtake the first.
   * @param {Colour} colour @param {Move | null} move
   */
  move(colour, move) {
    const { round, dice } = this.view;
    const entry = { round, move };
    this.sending.set(colour, entry);
    const path = `${this.path}/rounds/${round}/moves/${colour}`;
    this.#queue = this.#queue.then(async () => {
      const sent = move ? insist("PUT", path, { ...move, dice }) : insist("DELETE", path);
      const view = await sent.catch(report);
      if (this.sending.get(colour) === entry) this.sending.delete(colour);
      this.#accept(view ?? this.view);
    });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {View} view */
  #accept(view) {
    nameSeats(view.seats);
    const before = this.#view;
    if (!before || view.version >= before.version) this.#view = view;
    const { correction } = this.view;
    if (before && correction && correction.id !== before.correction?.id) {
      this.sending.clear();
      toast(t("roll.corrected", correction));
    }
    for (const [colour, { round }] of this.sending) {
      if (round !== this.view.round) this.sending.delete(colour);
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Firefox holds a socket back for longer after each one that failed, so HTTP goes first. */
  #reconnect() {
    if (this.status === "down") this.#recover();
    else this.#open();
  }

  async #open() {
    this.#close();
    const attempt = this.#attempt;
    const key = await deviceKey().catch(() => null);
    if (attempt !== this.#attempt) return;
    if (!key) return this.#recover();
    const socket = new WebSocket(
      new URL(`api/${this.path}/live`, location.href).href.replace("http", "ws"),
    );
    this.#socket = socket;
    this.#expectWord();
    socket.onopen = () => {
      socket.send(JSON.stringify({ key }));
      this.#askAboutServer();
    };
    socket.onclose = () => this.#recover();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.error) return this.#recover();
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.#report("live");
      this.#accept(message);
    };
  }

  /** Asks over HTTP, which learns the reason and keeps a game going where sockets are blocked. */
  async #recover() {
    this.#close();
    const attempt = this.#attempt;
    const answer = await request("GET", this.path).catch((error) => error);
    if (attempt !== this.#attempt) return;
    const { code, status } = answer instanceof ApiError ? answer : {};
    if (code === "no_such_table" || code === "damaged") return this.#report(code);
    if (status === 429) report(answer);
    if (answer instanceof Error) this.#report("down");
    else {
      if (this.status === "down") this.#failures = 0;
      this.#report("live");
      this.#accept(answer);
    }
    const pause = Math.min(250 * 2 ** this.#failures++, 2000);
    this.#timer = setTimeout(() => this.#reconnect(), pause * (0.75 + Math.random() / 2));
  }

  /** No view says that the engine has stopped or is back, so a slow bot makes us ask. */
  #checkEngine() {
    const view = this.#view;
    if (!view || this.status !== "live") return;
    const due = view.dice && view.seats.some((seat) => !seat.moved && (seat.bot || seat.away));
    if (this.warming || (due && view.round === this.#botRound)) this.#askAboutServer();
    this.#botRound = due ? view.round : 0;
  }

  /** Learns the server's clock, and whether its engine is ready. */
  async #askAboutServer() {
    if (this.#asking) return;
    this.#asking = true;
    const info = await serverInfo().catch(report);
    this.#asking = false;
    if (!info || this.warming !== info.engine_ready) return;
    this.warming = !info.engine_ready;
    if (this.#view) this.dispatchEvent(new Event("change"));
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send("{}");
    this.#expectWord();
  }

  #expectWord() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#recover(), SILENCE);
  }

  #close() {
    this.#attempt++;
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
  }

  /** @param {Connection["status"]} status */
  #report(status) {
    if (status === this.status) return;
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }
}
