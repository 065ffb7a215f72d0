// Requests to the server, under this device's key.

import { preference, setPreference } from "./preferences.js";

const TIMEOUT = 8000;

export class ApiError extends Error {
  /** @param {string} code @param {number} [status] none if nothing answered @param {string} [detail] in English */
  constructor(code, status = 0, detail = "") {
    super(code);
    this.code = code;
    this.status = status;
    this.detail = detail;
    /** Whether the same request may work later. */
    this.passing = (status === 0 || status >= 500) && code !== "damaged";
  }
}

/** @type {(method: string, path: string, key: string | null, body?: unknown, patience?: number) => Promise<any>} */
async function send(method, path, key, body, patience = TIMEOUT) {
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError("offline");
  }
  if (response.ok) return answer;
  throw new ApiError(answer?.error?.code ?? "offline", response.status, answer?.error?.message);
}

/** @type {Promise<string> | null} */
let resumed = null;

/** Asks once a visit, which also renews the cookie that outlives this browser's storage. */
export function deviceKey() {
  resumed ??= send("POST", "devices/resume", preference("key")).then(
    ({ key }) => {
      setPreference("key", key);
      return key;
    },
    (error) => {
      resumed = null;
      throw error;
    },
  );
  return resumed;
}

/** @type {(method: string, path: string, body?: unknown, patience?: number) => Promise<any>} */
export async function request(method, path, body, patience) {
  try {
    return await send(method, path, await deviceKey(), body, patience);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "unknown_key")) throw error;
    resumed = null; // The server has a new database.
    return send(method, path, await deviceKey(), body, patience);
  }
}

/** Repeats a request that is harmless to repeat, until the server answers. @type {typeof request} */
export async function insist(method, path, body) {
  for (let pause = 250; ; pause = Math.min(2 * pause, 2000)) {
    try {
      return await request(method, path, body);
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

let clockAhead = 0;

/** @returns {Promise<ServerInfo>} */
export async function serverInfo() {
  const info = await insist("GET", "server");
  clockAhead = info.now - Date.now() / 1000;
  return info;
}

/** Seconds until a time on the server's clock, which a phone's may not match. */
export const secondsUntil = (/** @type {number} */ time) => time - Date.now() / 1000 - clockAhead;
