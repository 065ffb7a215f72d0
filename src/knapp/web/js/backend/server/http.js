// Requests to the server, under this device's key.

import { Refusal } from "../../ui/notices.js";
import { preference } from "../../ui/preferences.js";

/** @typedef {Api.Routes} Routes */
/** @typedef {<R extends keyof Routes>(route: R, takes: Routes[R]["takes"], patience?: number) => Promise<Routes[R]["gives"]>} Call */

const TIMEOUT = 8000;
/** For work on a whole history. */
export const PATIENT = 120000;

const storedKey = preference("key", "");

class HttpRefusal extends Refusal {
  /** @param {number} status 0 if nothing answered @param {Api.ErrorDetail} [error] */
  constructor(status, error) {
    super(error?.code ?? "offline", error?.message);
    this.status = status;
    /** Whether the same request may work later. */
    this.passing = (status === 0 || status >= 500) && this.code !== "damaged";
  }
}

/** Relative, so any sub-path works. @type {<R extends keyof Routes>(route: R, takes: Routes[R]["takes"]) => string} */
export function addressOf(route, takes) {
  const { query, ...slots } = Object(takes);
  const path = route.split(" /")[1].replace(/\{(\w+)\}/g, (_, at) => encodeURIComponent(slots[at]));
  return query ? `${path}?${new URLSearchParams(query)}` : path;
}

/** @type {(key: string) => Call} */
const sendWith = (key) => async (route, takes, patience) => {
  let response;
  let answer;
  try {
    response = await fetch(addressOf(route, takes), {
      method: route.split(" ")[0],
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      body: "body" in takes ? JSON.stringify(takes.body) : null,
      signal: AbortSignal.timeout(patience ?? TIMEOUT),
    });
    const isFile = response.headers.has("content-disposition");
    if (response.status !== 204) answer = await (isFile ? response.blob() : response.json());
  } catch {
    throw new HttpRefusal(0);
  }
  if (response.ok) return answer;
  throw new HttpRefusal(response.status, answer?.error);
};

/** @type {Promise<string> | null} */
let resumed = null;

/** Asks once a visit, which also renews the cookie that outlives this browser's storage. */
export function deviceKey() {
  resumed ??= sendWith(storedKey.get())("POST /api/devices/resume", {}).then(
    ({ key }) => {
      storedKey.set(key);
      return key;
    },
    (error) => {
      resumed = null;
      throw error;
    },
  );
  return resumed;
}

/** @type {Call} */
export async function request(route, takes, patience) {
  try {
    // This one needs no key, and so need not wait for it.
    const key = route === "GET /api/server" ? "" : await deviceKey();
    return await sendWith(key)(route, takes, patience);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "unknown_key")) throw error;
    resumed = null; // The server has a new database.
    return sendWith(await deviceKey())(route, takes, patience);
  }
}

/** Repeats a request that is harmless to repeat, until the server answers. @type {Call} */
export async function insist(route, takes, patience) {
  for (let pause = 250; ; pause = Math.min(2 * pause, 2000)) {
    try {
      return await request(route, takes, patience);
    } catch (error) {
      if (!(error instanceof HttpRefusal && error.passing)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
