// The page's side of the game worker: sends it orders, and tells other tabs of what it stores.

import { catalogueFile, t } from "../language/words.js";
import { readLocal, writeLocal } from "../ui/local-storage.js";
import { reload } from "../ui/navigation.js";
import { showBanner, showBannerDuring, showBannerOnce } from "./banner.js";
import { loadEngine, workerFailure } from "./engine.js";
import { showSaveStatus } from "./save-status.js";

/** @import { Order } from "../types" */
/** @import { Command, CommandResults, GameWorkerMessage, GameWorkerRequest, SavedDocument } from "./messages" */

const HAS_STORED = "has stored";

const otherTabs = new BroadcastChannel("games");
const worker = new Worker(new URL("workers/game-worker.js", import.meta.url), { type: "module" });
/**
 * The callbacks of unanswered requests, oldest first. The worker replies in order.
 * @type {((result: unknown) => void)[]}
 */
const pendingReplies = [];
let hasFailed = false;
let hasEngine = false;
/** The language that the worker has the words of. */
let workersLanguage = "";
let hasGames = readLocal(HAS_STORED, false);

worker.onmessage = (/** @type {MessageEvent<GameWorkerMessage>} */ { data }) => {
  if (data.type === "reply") pendingReplies.shift()?.(data.result);
  else if (data.type === "restored") showRestored();
  else if (data.type === "status") showSaveStatus(data.status);
  else if (data.type === "stored") otherTabs.postMessage("stored");
  else showBannerOnce(t("storage-unreadable"));
};
worker.onerror = () => {
  hasFailed = true;
  for (const settle of pendingReplies.splice(0)) settle(null);
};

// Safari keeps a page that has been left, for Back, and freezes its worker even in the middle of an order. The worker
// would hold the store against every other page, so it ends here, and a page that comes back loads afresh.
addEventListener("pagehide", () => worker.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** Whether this browser is not known to have any player or game. */
export function isNewcomer() {
  return !hasGames;
}

export function markHasGames() {
  hasGames = true;
  writeLocal(HAS_STORED, true);
}

/**
 * @template {Command} C
 * @param {C} command
 * @returns {Promise<CommandResults[C["type"]]>}
 */
async function send(command) {
  const module = await showBannerDuring(loadEngine(), t("engine-downloading"));
  if (hasFailed) throw workerFailure();
  const file = catalogueFile();
  /** @type {GameWorkerRequest} */
  const request = {
    command,
    engine: hasEngine ? undefined : module,
    catalogue: file.code === workersLanguage ? undefined : file,
  };
  workersLanguage = file.code;
  hasEngine = true;
  worker.postMessage(request);
  const result = await new Promise((settle) => pendingReplies.push(settle));
  if (!result) throw workerFailure();
  return result;
}

/**
 * Resolves once the order's effects are stored, or once the page warns that they are not.
 * @param {Order} order
 */
export async function sendOrder(order) {
  const effects = await send({ type: "order", order });
  if (effects.documents.length > 0) markHasGames();
  return effects;
}

/** Every document, with any changes that could not be saved. */
export function allDocuments() {
  return send({ type: "list" });
}

/**
 * The keys of the documents that the game cannot read.
 * @param {SavedDocument[]} documents
 */
export function findUnreadable(documents) {
  return send({ type: "check", documents });
}

/**
 * Replaces the whole store. Every tab then redraws its page.
 * @param {SavedDocument[]} documents
 */
export async function replaceDocuments(documents) {
  const outcome = await send({ type: "replace", documents });
  if (outcome === "replaced") otherTabs.postMessage("restored");
  return outcome;
}

function showRestored() {
  markHasGames();
  reload();
  showBanner(t("copy-restored"));
}

// A tab that is out of sight may be frozen, and hear nothing.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) dispatchEvent(new Event("gameschange"));
});
otherTabs.onmessage = ({ data }) => {
  markHasGames();
  // Any order makes the worker read the store, where it finds the restored games. A failure shows at the next order.
  if (data === "restored") sendOrder({ type: "route", path: "/you" }).catch(() => {});
  dispatchEvent(new Event("gameschange"));
};
