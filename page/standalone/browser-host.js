// The static site's host: turns the page's routes and game requests into orders for the game worker.

import { errorMessage, Refusal } from "../host/api.js";
import { catalogueFile } from "../language/words.js";
import { pageSignal, reload } from "../ui/navigation.js";
import { isNewcomer, markHasGames, sendOrder } from "./game-worker-client.js";
import { reviewProgress, runJob } from "./jobs.js";

/** @import { Listener, RequestOptions } from "../host/host.js" */
/** @import { Effects, Message, Order, Seat, TableRequest } from "../types" */

/**
 * @param {Effects} effects
 * @param {AbortSignal[]} signals
 */
export async function readAnswer({ refusal, answer, job }, signals) {
  if (job) {
    const result = await runJob(job, signals);
    if (result.cached) await sendOrder({ type: "keep", cached: result.cached });
    ({ refusal, answer } = result);
  }
  if (refusal) throw new Refusal(refusal);
  return JSON.parse(answer ?? "null");
}

/**
 * The answer to an order. If the page is left, the promise never settles, so the old page cannot draw over the next.
 * @template T
 * @param {Order} order
 * @param {RequestOptions} [options]
 * @returns {Promise<T>}
 */
export async function requestAnswer(order, { signal } = {}) {
  const leaving = pageSignal();
  try {
    const answer = await readAnswer(await sendOrder(order), signal ? [leaving, signal] : [leaving]);
    signal?.throwIfAborted();
    return answer;
  } finally {
    if (leaving.aborted) await new Promise(() => {});
  }
}

/**
 * @template T
 * @param {string} path
 * @param {object | string | null} body Null for a GET.
 * @param {RequestOptions} [options]
 * @returns {Promise<T>}
 */
export async function callRoute(path, body, options) {
  const first = catalogueFile().firstAnswers?.[path];
  if (first && isNewcomer()) return JSON.parse(first);
  if (path.endsWith("/review/progress")) return /** @type {T} */ ({ percent: reviewProgress() });
  const json = body === null ? undefined : JSON.stringify(body);
  return requestAnswer({ type: "route", path, body: json, player: options?.player }, options);
}

/** Redraws the page if it was drawn for a newcomer, but the store turns out to have games. */
export async function checkFirstAnswers() {
  if (!isNewcomer()) return;
  const { answer } = await sendOrder({ type: "route", path: "/you" });
  if (answer === catalogueFile().firstAnswers?.["/you"] || !isNewcomer()) return;
  markHasGames();
  reload();
}

/**
 * @param {string} id
 * @param {Listener} listener
 * @returns {(request: TableRequest) => void}
 */
export function connect(id, listener) {
  const leaving = pageSignal();
  /** @type {Seat} */
  let seat = "first";
  let hinting = new AbortController();

  /**
   * @param {Message} message
   * @param {TableRequest} [request]
   */
  function deliver(message, request) {
    if (message.type === "state") seat = message.seat;
    if (!leaving.aborted) listener.receive(message, request);
  }

  /**
   * @param {unknown} error
   * @param {TableRequest} [request]
   */
  function deliverError(error, request) {
    deliver(
      { type: "refused", code: error instanceof Refusal ? error.code : "invalid", message: errorMessage(error) },
      request,
    );
  }

  /** @param {Effects} effects */
  function runHintJob(effects) {
    hinting.abort();
    hinting = new AbortController();
    const { signal } = hinting;
    readAnswer(effects, [leaving, signal]).then(deliver, (error) => signal.aborted || deliverError(error));
  }

  /**
   * @param {Order} order
   * @param {TableRequest} [request]
   */
  async function send(order, request) {
    try {
      const effects = await sendOrder(order);
      if (effects.refusal) throw new Refusal(effects.refusal);
      for (const message of effects.messages) deliver(message, request);
      if (effects.job) runHintJob(effects);
      if (effects.is_computers_turn && !leaving.aborted) send({ type: "move" });
    } catch (error) {
      deliverError(error, request);
    }
  }

  addEventListener("gameschange", () => send({ type: "look" }), { signal: leaving });
  leaving.addEventListener("abort", () => send({ type: "rise" }));
  send({ type: "sit", id });
  return (request) => send({ type: "request", request, seat }, request);
}
