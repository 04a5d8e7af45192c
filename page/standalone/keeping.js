// The worker that keeps this browser's games, and the other tabs that have one too.

import { recall, remember } from "../stored.js";
import { tellDuring, tellOnce } from "./banner.js";
import { engine, workerFailure } from "./engine.js";

/** @import { Effects, Order } from "../types" */
/** @import { KeeperReply, KeeperRequest, Trouble } from "./messages" */

const HAS_STORED = "has stored";
/** @type {Record<Trouble, string>} */
const TROUBLES = {
  unstored:
    "This browser is not storing your games: it is full, or does not allow it. You can play on, but they will be gone when this tab is closed or reloaded. Finished ones can be exported under Games.",
  outdated: "A newer version of the game has been opened, so this tab no longer stores anything. Reload it.",
  unreadable: "Some of what this browser has stored cannot be read. It has been left as it is, and the rest is here.",
  cleared: "This browser's games have been cleared. Reload the page to start afresh.",
};

const otherTabs = new BroadcastChannel("games");
const keeper = new Worker(new URL("workers/keeper.js", import.meta.url), { type: "module" });
/**
 * The keeper answers in the order that it is asked.
 * @type {((reply: KeeperReply | null) => void)[]}
 */
const awaited = [];
let hasFailed = false;
let hasEngine = false;
let hasGames = recall(HAS_STORED, false);

keeper.onmessage = ({ data }) => awaited.shift()?.(data);
keeper.onerror = () => {
  hasFailed = true;
  for (const settle of awaited.splice(0)) settle(null);
};

/** Whether this browser is not known to have any player or game. */
export function isNewcomer() {
  return !hasGames;
}

export function noteGames() {
  hasGames = true;
  remember(HAS_STORED, true);
}

/**
 * By the time that its effects are given, they have been stored.
 * @param {Order} order
 * @returns {Promise<Effects>}
 */
export async function carryOut(order) {
  const module = await tellDuring(engine(), "The game is still downloading…");
  if (hasFailed) throw workerFailure();
  /** @type {KeeperRequest} */
  const request = { order, engine: hasEngine ? undefined : module };
  hasEngine = true;
  keeper.postMessage(request);
  /** @type {KeeperReply | null} */
  const reply = await new Promise((settle) => awaited.push(settle));
  if (!reply) throw workerFailure();
  for (const trouble of reply.troubles) tellOnce(TROUBLES[trouble]);
  if (reply.effects.documents.length > 0) noteGames();
  if (reply.hasStored) otherTabs.postMessage("stored");
  return reply.effects;
}

// A tab that is out of sight may be frozen, and hear nothing.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) dispatchEvent(new Event("gameschange"));
});
otherTabs.onmessage = () => {
  noteGames();
  dispatchEvent(new Event("gameschange"));
};
