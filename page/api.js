// Requests to the server.

import { recall, remember } from "./stored.js";

/** @import { Refused } from "./types" */
/** @typedef {{ path: string, body: object, key: string, time: number }} Unanswered */

export const API = "/api/v1";

const QUICK_MS = 5000;
/** For what the engine must work out, perhaps behind other people's work. */
const SLOW = { limit: 120_000 };
const ATTEMPTS = 3;
const KEY_LASTS_MS = 10 * 60_000;
const UNANSWERED = "unanswered";

/**
 * Where a browser stores nothing.
 * @type {Unanswered[]}
 */
let unstored = [];

/** The server said no, as opposed to not being reached. */
export class Refusal extends Error {
  /** @param {Refused} refused */
  constructor(refused) {
    super(refused.message);
    this.code = refused.code;
  }
}

/**
 * @typedef {object} Patience
 * @property {number} [limit] How many milliseconds each attempt may take.
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} path
 * @param {RequestInit} request
 * @param {Patience} patience
 */
async function attempt(path, request, { limit = QUICK_MS, signal }) {
  signal?.throwIfAborted();
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const timer = setTimeout(stop, limit);
  signal?.addEventListener("abort", stop);
  try {
    const response = await fetch(API + path, { ...request, signal: stopper.signal });
    return { ok: response.ok, json: await response.json() };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

/**
 * Asks again if no answer comes, which every route allows.
 * @template T
 * @param {string} path
 * @param {Patience} [patience]
 * @param {RequestInit} [request]
 * @returns {Promise<T>}
 */
async function call(path, patience = {}, request = {}) {
  for (let attempts = 1; ; attempts++) {
    try {
      const { ok, json } = await attempt(path, request, patience);
      if (!ok) throw new Refusal(json);
      return json;
    } catch (error) {
      if (error instanceof Refusal || patience.signal?.aborted || attempts === ATTEMPTS) throw error;
    }
  }
}

/**
 * Asks for something to be worked out.
 * @template T
 * @param {string} path
 * @param {object | string} body
 * @param {Patience} [patience]
 * @returns {Promise<T>}
 */
function post(path, body, patience, headers = {}) {
  const request = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  return call(path, patience, { ...request, body: JSON.stringify(body) });
}

/** The changes that have lately been asked for, and not answered. */
function unanswered() {
  return recall(UNANSWERED, unstored).filter(({ time }) => Date.now() - time < KEY_LASTS_MS);
}

/** @param {Unanswered[]} changes */
function keepUnanswered(changes) {
  unstored = remember(UNANSWERED, changes) ? [] : changes;
}

/**
 * Asks for a change. Until it is answered, the same request keeps its key, even across a reload, and so is made once.
 * @template T
 * @param {string} path
 * @param {object} body
 * @param {Patience} [patience]
 * @returns {Promise<T>}
 */
async function change(path, body, patience) {
  const words = [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(16).padStart(8, "0"));
  const earlier = unanswered().find((each) => each.path === path && JSON.stringify(each.body) === JSON.stringify(body));
  const key = earlier?.key ?? words.join("");
  const others = () => unanswered().filter((each) => each.key !== key);
  keepUnanswered([...others(), { path, body, key, time: Date.now() }]);
  try {
    const answer = await post(path, body, patience, { "idempotency-key": key });
    keepUnanswered(others());
    return /** @type {T} */ (answer);
  } catch (error) {
    if (error instanceof Refusal) keepUnanswered(others());
    throw error;
  }
}

/**
 * Sends a change again that an earlier page got no answer to, since that may have held its cookie. Says whether it was made.
 * @param {string} path
 */
export async function finishChange(path) {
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

/** Each route, with the types that it takes and gives. */
export const api = {
  /** @type {() => Promise<import("./types").Lobby>} */
  lobby: () => call("/lobby"),
  /** @type {(page: number) => Promise<import("./types").StandingsTable[]>} */
  standings: (page) => call(`/standings?page=${page}`, SLOW),
  /** @type {(edit: import("./types").RulesEdit, signal: AbortSignal) => Promise<import("./types").EditedRules>} */
  editRules: (edit, signal) => post("/rules/edit", edit, { signal }),
  /** @type {(rules: import("./types").RulesChoice, signal: AbortSignal) => Promise<import("./types").RulesSheet>} */
  checkRules: (rules, signal) => post("/rules/check", rules, { ...SLOW, signal }),
  /** @type {(request: import("./types").AdviserRequest) => Promise<import("./types").AdviserBoard>} */
  adviserBoard: (request) => post("/adviser/board", request),
  /** @type {(request: import("./types").AdviserRequest, signal: AbortSignal) => Promise<import("./types").AdviserOdds>} */
  adviserOdds: (request, signal) => post("/adviser/odds", request, { ...SLOW, signal }),
  /** @type {() => Promise<import("./types").You>} */
  you: () => call("/you"),
  /** @type {(name: string) => Promise<import("./types").You>} */
  rename: (name) => change("/you/name", { name }),
  /** @type {(name: string) => Promise<import("./types").You>} */
  switchTo: (name) => change("/you/switch", { name }),
  /** @type {(name: string) => Promise<import("./types").You>} */
  forget: (name) => change("/you/forget", { name }),
  /** @type {(choice: import("./types").LabelChoice) => Promise<import("./types").You>} */
  setLabels: (choice) => change("/you/labels", choice),
  /** @type {() => Promise<import("./types").Invitation>} */
  newLink: () => change("/you/link", {}),
  /** @type {() => Promise<import("./types").Listing>} */
  rivals: () => call("/you/rivals"),
  /** @type {() => Promise<string[]>} */
  members: () => call("/members"),
  /** @type {(page: number) => Promise<import("./types").GamesPage>} */
  games: (page) => call(`/you/games?page=${page}`),
  /** @type {(game: import("./types").NewGame) => Promise<import("./types").Created>} */
  create: (game) => change("/games", game, typeof game.rules === "object" ? SLOW : {}),
  /** @type {(id: string) => Promise<import("./types").About>} */
  about: (id) => call(`/games/${id}`),
  /** @type {(id: string, guest: import("./types").Accept) => Promise<import("./types").Created>} */
  accept: (id, guest) => change(`/games/${id}/accept`, guest),
  /** @type {(id: string) => Promise<import("./types").Created>} */
  decline: (id) => change(`/games/${id}/decline`, {}),
  /** @type {(id: string) => Promise<import("./types").ReviewPage>} */
  review: (id) => call(`/games/${id}/review`, SLOW),
  /** @type {(id: string) => Promise<import("./types").ReviewProgress>} */
  reviewProgress: (id) => call(`/games/${id}/review/progress`),
  /** @type {() => Promise<import("./types").ProgressBody | null>} */
  progress: () => call("/progress", SLOW),
  /** @type {(date: string) => Promise<import("./types").DailyBody>} */
  daily: (date) => call(`/daily/${date}`, SLOW),
  /** @type {(secret: string) => Promise<import("./types").LinkHolder>} */
  link: (secret) => call(`/links/${secret}`),
  /** @type {(secret: string) => Promise<import("./types").LinkHolder>} */
  useLink: (secret) => change(`/links/${secret}`, {}),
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
