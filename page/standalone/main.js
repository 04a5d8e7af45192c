// The page as a static site, whose host is a worker in this browser.

import { start } from "../router.js";
import { backupSection } from "./backup/section.js";
import { callRoute, checkFirstAnswers, connect } from "./browser-host.js";
import { loadEngine, whenEngineHasLoaded } from "./engine.js";
import { maintainOfflineCopy } from "./offline-copy.js";
import { recordLink, recordsSection } from "./records.js";

const starting = start({
  isServer: false,
  assets: import.meta.url,
  call: (path, options) => callRoute(path, null, options),
  post: callRoute,
  change: callRoute,
  // A worker's answer is never lost on the way.
  retryUnanswered: async () => false,
  connect,
  recordLink,
  gamesPageExtras: (redraw) => [backupSection(), recordsSection(redraw)],
});
whenEngineHasLoaded(() => Promise.allSettled([starting.then(checkFirstAnswers)]));
// The offline copy waits for the engine, so that the two do not compete for the connection.
Promise.allSettled([starting, loadEngine()]).then(maintainOfflineCopy);
