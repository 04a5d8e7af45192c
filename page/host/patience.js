// How long to wait for the server before trying again. The limit follows the network, so a slow one is never given up on.

const SHORTEST_MS = 5000;
const LONGEST_MS = 60_000;
/** How many round trips the limit allows for. */
const ROUND_TRIPS = 3;

let limit = SHORTEST_MS;

/** @param {number} milliseconds */
function setLimit(milliseconds) {
  limit = Math.min(Math.max(milliseconds, SHORTEST_MS), LONGEST_MS);
}

export const patience = {
  /** In milliseconds. */
  limit: () => limit,
  /** How many times its usual length the limit now is. */
  factor: () => limit / SHORTEST_MS,
  /** @param {number} milliseconds How long a quick request took. */
  answeredIn: (milliseconds) => setLimit(ROUND_TRIPS * milliseconds),
  /** @param {number} waited The limit that a quick request had. */
  ranOutAfter: (waited) => setLimit(Math.max(limit, 2 * waited)),
};
