// Requests to the server.

export const API = "/api/v1";

/** The server said no, as opposed to not being reached. */
export class Refusal extends Error {
  /** @param {import("./types").Refused} refused */
  constructor(refused) {
    super(refused.message);
    this.code = refused.code;
  }
}

/**
 * Fetches JSON, or posts it if there is a body.
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export async function api(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(API + path, body && post);
  const json = await response.json();
  if (!response.ok) throw new Refusal(json);
  return json;
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal ? error.message : "The server cannot be reached.";
}

/**
 * Whether asking again later could give another answer.
 * @param {unknown} error
 */
export function isPassing(error) {
  return !(error instanceof Refusal) || error.code === "unavailable" || error.code === "limit";
}
