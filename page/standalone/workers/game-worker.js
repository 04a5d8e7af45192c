// The game worker holds a tab's games. The worker answers an order only after trying to store the result, and retries
// a failed save by itself.

import start from "./bindings.js";
import { setCatalogue } from "./catalogue.js";
import { Games, unreadableKeys } from "./games.js";
import { replaceAll, saveStatus, transact, whenStoreCloses } from "./store.js";
import { acquireLock, keepLock, releaseLock, whenAnotherTabKeepsLock } from "./write-lock.js";

/** @import { Order } from "../../types" */
/** @import { Command, GameWorkerMessage, GameWorkerRequest, SavedDocument } from "../messages" */

const RETRY_MS = 2000;

/** @type {Games | undefined} */
let tabGames;
let queue = Promise.resolve();
let retryTimer = 0;

/** @param {GameWorkerMessage} message */
function post(message) {
  postMessage(message);
}

async function lockIfSaving() {
  const canSave = ["saved", "failing"].includes(saveStatus().state);
  if (canSave) await acquireLock(() => post({ type: "status", status: { state: "paused", hasUnsaved: false } }));
}

/**
 * Reads what other tabs have stored, carries out the order if there is one, and stores all that is unsaved.
 * @param {Games} games
 * @param {Order} [order]
 */
async function synchronise(games, order) {
  await lockIfSaving();
  try {
    const { effects, hasStored, hasUnreadable } = await transact({
      reset() {
        games.reset();
        post({ type: "restored" });
      },
      load: (document) => games.load(document),
      act: () => (order ? games.carryOut(order) : null),
    });
    if (hasUnreadable) post({ type: "unreadable" });
    if (hasStored) post({ type: "stored" });
    return effects;
  } finally {
    await finishAttempt();
  }
}

/**
 * @param {Games} games
 * @param {SavedDocument[]} documents
 */
async function replace(games, documents) {
  await lockIfSaving();
  const outcome = await replaceAll(documents);
  await synchronise(games); // Reads the new documents, and releases the lock.
  return outcome;
}

async function finishAttempt() {
  const status = saveStatus();
  if (status.state === "failing" && status.hasUnsaved) await keepLock();
  else releaseLock();
  clearTimeout(retryTimer);
  if (status.state === "failing") retryTimer = setTimeout(checkStore, RETRY_MS);
  post({ type: "status", status });
}

function checkStore() {
  queue = queue
    .then(async () => {
      if (tabGames) await synchronise(tabGames);
    })
    .catch(console.error);
}

/**
 * @param {Games} games
 * @param {Command} command
 */
async function run(games, command) {
  switch (command.type) {
    case "order":
      return synchronise(games, command.order);
    case "list":
      await synchronise(games);
      return games.documents();
    case "check":
      return unreadableKeys(command.documents);
    case "replace":
      return replace(games, command.documents);
  }
}

/** @param {GameWorkerRequest} request */
async function answer({ command, engine, catalogue }) {
  try {
    if (catalogue) setCatalogue(catalogue);
    if (engine) await start({ module_or_path: engine });
    tabGames ??= new Games();
    post({ type: "reply", result: await run(tabGames, command) });
  } catch (error) {
    console.error(error);
    post({ type: "reply", result: null });
  }
}

self.onmessage = (/** @type {MessageEvent<GameWorkerRequest>} */ { data }) => {
  queue = queue.then(() => answer(data));
};
whenAnotherTabKeepsLock(checkStore);
whenStoreCloses(checkStore);
