// Requests to the server.

/** @import { Refused } from "./types" */

export const API = "/api/v1";

/** The server said no, as opposed to not being reached. */
export class Refusal extends Error {
  /** @param {Refused} refused */
  constructor(refused) {
    super(refused.message);
    this.code = refused.code;
  }
}

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<T>}
 */
async function call(path, options) {
  const response = await fetch(API + path, options);
  const json = await response.json();
  if (!response.ok) throw new Refusal(json);
  return json;
}

/**
 * @template T
 * @param {string} path
 * @param {object | string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function post(path, body, signal) {
  const headers = { "content-type": "application/json" };
  return call(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/** Each route, with the types that it takes and gives. */
export const api = {
  /** @type {() => Promise<import("./types").Lobby>} */
  lobby: () => call("/lobby"),
  /** @type {(page: number) => Promise<import("./types").StandingsTable[]>} */
  standings: (page) => call(`/standings?page=${page}`),
  /** @type {(edit: import("./types").RulesEdit, signal: AbortSignal) => Promise<import("./types").EditedRules>} */
  editRules: (edit, signal) => post("/rules/edit", edit, signal),
  /** @type {(rules: import("./types").RulesChoice, signal: AbortSignal) => Promise<import("./types").RulesSheet>} */
  checkRules: (rules, signal) => post("/rules/check", rules, signal),
  /** @type {(request: import("./types").AdviserRequest) => Promise<import("./types").AdviserBoard>} */
  adviserBoard: (request) => post("/adviser/board", request),
  /** @type {(request: import("./types").AdviserRequest, signal: AbortSignal) => Promise<import("./types").AdviserOdds>} */
  adviserOdds: (request, signal) => post("/adviser/odds", request, signal),
  /** @type {() => Promise<import("./types").ListedGame[]>} */
  games: () => call("/games"),
  /** @type {(game: import("./types").NewGame) => Promise<import("./types").Created>} */
  create: (game) => post("/games", game),
  /** @type {(id: string) => Promise<import("./types").About>} */
  about: (id) => call(`/games/${id}`),
  /** @type {(id: string, guest: import("./types").Accept) => Promise<import("./types").Created>} */
  accept: (id, guest) => post(`/games/${id}/accept`, guest),
  /** @type {(id: string) => Promise<import("./types").ReviewPage>} */
  review: (id) => call(`/games/${id}/review`),
  /** @type {(id: string) => Promise<import("./types").ReviewProgress>} */
  reviewProgress: (id) => call(`/games/${id}/review/progress`),
  /** @type {() => Promise<import("./types").ProgressBody | null>} */
  progress: () => call("/progress"),
  /** @type {(date: string) => Promise<import("./types").DailyBody>} */
  daily: (date) => call(`/daily/${date}`),
  /** @type {(secret: string) => Promise<import("./types").LinkHolder>} */
  link: (secret) => call(`/links/${secret}`),
  /** @type {(secret: string) => Promise<import("./types").LinkHolder>} */
  useLink: (secret) => post(`/links/${secret}`, {}),
};

/** @param {string} id */
export function recordUrl(id) {
  return `${API}/games/${id}/record`;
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
