// Keeping a copy of the site, so that it works offline. Browsers allow that only over https, and on localhost.

/** The site's scripts are joined into one, in the folder of its release. */
const FOLDER = new URL(".", import.meta.url).href;

export async function install() {
  // An installed site is granted this without a question, and its games then outlast a device that fills up.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    navigator.serviceWorker.controller?.postMessage(FOLDER);
    // An installed site can stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // The site then needs its host, as any other does.
  }
}
