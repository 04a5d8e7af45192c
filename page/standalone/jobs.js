// Runs slow jobs (hints, odds and reviews) in workers of their own, so that they delay no move.

import { catalogueFile } from "../language/words.js";
import { loadEngine, workerFailure } from "./engine.js";

/** @import { JobOutcome } from "../types" */
/** @import { JobReply, JobRequest } from "./messages" */

/**
 * A worker that has finished, kept for the next job.
 * @type {Worker | undefined}
 */
let idleWorker;
let percentDone = 0;

/** How far the latest review has got. */
export function reviewProgress() {
  return percentDone;
}

/**
 * @param {string} job
 * @param {AbortSignal[]} signals Any of them stops the work.
 * @returns {Promise<JobOutcome>}
 */
export async function runJob(job, signals) {
  /** @type {JobRequest} */
  const request = { job, engine: await loadEngine(), catalogue: catalogueFile() };
  for (const signal of signals) signal.throwIfAborted();
  const worker = idleWorker ?? new Worker(new URL("workers/job-worker.js", import.meta.url), { type: "module" });
  idleWorker = undefined;
  percentDone = 0;

  const done = new AbortController();
  try {
    const result = await new Promise((resolve, reject) => {
      for (const signal of signals) {
        signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
      }
      worker.onerror = () => reject(workerFailure());
      worker.onmessage = (/** @type {MessageEvent<JobReply>} */ { data }) => {
        if (typeof data === "number") percentDone = data;
        else if (data) resolve(data);
        else reject(workerFailure());
      };
      worker.postMessage(request);
    });
    keepIdle(worker);
    return result;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    done.abort();
  }
}

/** @param {Worker} worker */
function keepIdle(worker) {
  idleWorker?.terminate();
  idleWorker = worker;
}
