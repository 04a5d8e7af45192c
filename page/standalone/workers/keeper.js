// The worker that keeps a tab's games. It answers an order only once what came of it is stored.

import start, { Keeper } from "./bindings.js";
import { transact } from "./store.js";

/** @import { Effects } from "../../types" */
/** @import { KeeperReply, KeeperRequest } from "../messages" */

/** @type {Keeper | undefined} */
let keeper;
let latest = Promise.resolve();

/**
 * @param {KeeperRequest} request
 * @returns {Promise<KeeperReply>}
 */
async function carryOut({ order, engine }) {
  if (engine) await start({ module_or_path: engine });
  keeper ??= new Keeper();
  const started = keeper;
  return transact({
    load: ({ key, text }) => started.load(key, text),
    /** @returns {Effects} */
    act() {
      const [seed = 0n, id = 0n] = crypto.getRandomValues(new BigUint64Array(2));
      return JSON.parse(started.carryOut(JSON.stringify(order), Date.now(), seed, id));
    },
  });
}

self.onmessage = (/** @type {MessageEvent<KeeperRequest>} */ { data }) => {
  latest = latest.then(async () => {
    try {
      postMessage(await carryOut(data));
    } catch (error) {
      console.error(error);
      postMessage(null);
    }
  });
};
