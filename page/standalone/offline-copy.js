// Keeping a copy of the site, so that it works offline. Browsers allow a service worker only over https, and on localhost.

import { catalogueFile, t } from "../language/words.js";
import { addFooterLine } from "./footer.js";

/** The site's scripts are joined into one, in the folder of its release. */
const FOLDER = new URL(".", import.meta.url).href;
/** A browser tells nobody when the caches are cleared, so a complete copy is checked this often. */
const CHECK_MS = 10_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

const setFooterLine = addFooterLine();
let isReady = false;
let retryMs = FIRST_RETRY_MS;
let timer = 0;

/** @param {boolean} ready */
function showReadiness(ready) {
  isReady = ready;
  if (ready) retryMs = FIRST_RETRY_MS;
  setFooterLine(() => (ready ? t("offline-ready") : t("offline-not-ready")));
}

/**
 * Has the service worker check its copy, and download it if any file is missing.
 * @param {{ seeksUpdate?: boolean }} [how]
 */
async function checkCopy({ seeksUpdate = false } = {}) {
  clearTimeout(timer);
  timer = setTimeout(() => checkCopy({ seeksUpdate: !isReady }), isReady ? CHECK_MS : retryMs);
  if (!isReady) retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);

  // A first installation that fails leaves no registration, so each check registers again.
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => null);
  if (!registration?.active) return showReadiness(false);
  registration.active.postMessage({ folder: FOLDER, language: catalogueFile().code });
  if (seeksUpdate) registration.update().catch(() => {}); // Fails while offline.
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // The browser forbids storage.
  }
}

export function maintainOfflineCopy() {
  // An installed site is granted this without a question, and its games then outlast a device that fills up.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  const workers = serviceWorkers();
  if (!workers) return setFooterLine(() => t("offline-impossible"));
  workers.onmessage = ({ data }) => showReadiness(data.isReady);
  workers.oncontrollerchange = () => checkCopy();
  addEventListener("online", () => checkCopy({ seeksUpdate: true }));
  // An installed site can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) checkCopy({ seeksUpdate: true });
  });
  addEventListener("catalogue", () => checkCopy());
  checkCopy();
}
