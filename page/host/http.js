// Requests to a server.

import { catalogueFile } from "../language/words.js";
import { readLocal, writeLocal } from "../ui/local-storage.js";
import { Refusal } from "./api.js";
import { patience } from "./patience.js";

/** @import { RequestOptions } from "./host.js" */
/** @typedef {{ path: string, body: object, key: string, time: number }} Unanswered */

export const API = "/api/v1";

const ATTEMPTS = 3;
const KEY_LASTS_MS = 10 * 60_000;
const UNANSWERED = "unanswered";

/**
 * The unanswered changes, if localStorage is unavailable.
 * @type {Unanswered[]}
 */
let unstored = [];

/**
 * @param {string} path
 * @param {RequestInit} request
 * @param {RequestOptions} options
 */
async function attempt(path, request, { limit, signal }) {
  signal?.throwIfAborted();
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const headers = { ...request.headers, "battleship-language": catalogueFile().code };
  const isQuick = limit === undefined;
  const allowed = Math.max(limit ?? 0, patience.limit());
  const started = performance.now();
  const timer = setTimeout(() => {
    if (isQuick) patience.ranOutAfter(allowed);
    stop();
  }, allowed);
  signal?.addEventListener("abort", stop);
  try {
    const response = await fetch(API + path, { ...request, headers, signal: stopper.signal });
    if (isQuick) patience.answeredIn(performance.now() - started);
    return { ok: response.ok, json: await response.json() };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

/**
 * Sends a request, and retries if no answer comes. Every route is safe to retry.
 * @template T
 * @param {string} path
 * @param {RequestOptions} [options]
 * @param {RequestInit} [request]
 * @returns {Promise<T>}
 */
export async function call(path, options = {}, request = {}) {
  for (let attempts = 1; ; attempts++) {
    try {
      const { ok, json } = await attempt(path, request, options);
      if (!ok) throw new Refusal(json);
      return json;
    } catch (error) {
      if (error instanceof Refusal || options.signal?.aborted || attempts === ATTEMPTS) throw error;
    }
  }
}

/**
 * Sends a POST with a JSON body.
 * @template T
 * @param {string} path
 * @param {object | string} body
 * @param {RequestOptions} [options]
 * @returns {Promise<T>}
 */
export function post(path, body, options, headers = {}) {
  const request = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  return call(path, options, { ...request, body: JSON.stringify(body) });
}

/** The recent changes that got no answer. */
function unanswered() {
  return readLocal(UNANSWERED, unstored).filter(({ time }) => Date.now() - time < KEY_LASTS_MS);
}

/** @param {Unanswered[]} changes */
function keepUnanswered(changes) {
  unstored = writeLocal(UNANSWERED, changes) ? [] : changes;
}

/**
 * Sends a change. Until it is answered, the request keeps its idempotency key, even across a reload, so it happens once.
 * @template T
 * @param {string} path
 * @param {object} body
 * @param {RequestOptions} [options]
 * @returns {Promise<T>}
 */
export async function change(path, body, options) {
  const words = [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(16).padStart(8, "0"));
  const earlier = unanswered().find((each) => each.path === path && JSON.stringify(each.body) === JSON.stringify(body));
  const key = earlier?.key ?? words.join("");
  const headers = { "idempotency-key": key, ...(options?.player && { "battleship-player": options.player }) };
  const others = () => unanswered().filter((each) => each.key !== key);
  keepUnanswered([...others(), { path, body, key, time: Date.now() }]);
  try {
    const answer = await post(path, body, options, headers);
    keepUnanswered(others());
    return /** @type {T} */ (answer);
  } catch (error) {
    if (error instanceof Refusal) keepUnanswered(others());
    throw error;
  }
}

/**
 * Resends a change that got no answer before a reload, since the lost answer may have set the cookie.
 * Returns whether the change was made.
 * @param {string} path
 */
export async function retryUnanswered(path) {
  const earlier = unanswered().find((each) => each.path === path);
  if (!earlier) return false;
  try {
    await change(path, earlier.body);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
