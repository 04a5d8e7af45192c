// Shows a server's push messages, and opens their games. It keeps no files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  /** @type {{ title: string, body: string, game: string }} */
  const { title, body, game } = event.data?.json() ?? {};
  // A notification that replaces another is silent, unless it has `renotify`.
  const options = { body, tag: game, renotify: true };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} path */
async function show(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(`/g/${event.notification.tag}`));
});
