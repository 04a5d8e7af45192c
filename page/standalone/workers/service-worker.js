// Serves one release of the site from a cache of its own, so that it works offline.
//
// A release is used only once all of it is downloaded. Its assets have addresses that no other release has, and a page that
// is open goes on being served those of its own. Of the catalogues, only those that have been used are kept.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the site under other paths share this origin's caches. */
const SITE = worker.registration.scope;
const CACHE = SITE + RELEASE.folder;
const MANIFEST = "manifest.webmanifest";

/** @type {Promise<void> | undefined} */
let repairing;

/** @param {string} language */
function catalogueOf(language) {
  return `${RELEASE.folder}/language/${language}.json`;
}

/** The languages that any release has kept, which are those that have been used here. */
async function languagesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${SITE}assets-`));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().flatMap(({ url }) => url.match(/\/language\/([\w-]+)\.json$/)?.[1] ?? []);
}

/** @param {string[]} languages */
function filesFor(languages) {
  const catalogues = Object.entries(RELEASE.catalogues);
  const wanted = catalogues.filter(([address]) => languages.some((code) => address === catalogueOf(code)));
  return [...Object.entries(RELEASE.assets), ...wanted];
}

/** @param {string[]} languages Besides those in use. */
async function download(...languages) {
  const files = filesFor([...languages, ...(await languagesInUse())]);
  const assets = files.map(([address, integrity]) => new Request(address, { integrity }));
  const document = await fetch("index.html", { cache: "reload" });
  const isThisRelease = document.ok && (await document.clone().text()).includes(RELEASE.folder);
  if (!isThisRelease) throw new Error("the host is between two releases");
  const cache = await caches.open(CACHE);
  await cache.addAll([...assets, new Request(MANIFEST, { cache: "reload" })]);
  // A response that was redirected may not be given for a page.
  await cache.put(
    SITE,
    new Response(await document.blob(), { headers: { "content-type": "text/html; charset=utf-8" } }),
  );
}

/** @param {string[]} languages */
async function isComplete(...languages) {
  const addresses = [SITE, MANIFEST, ...filesFor(languages).map(([address]) => address)];
  const kept = addresses.map((address) => caches.match(address, { cacheName: CACHE, ignoreVary: true }));
  return (await Promise.all(kept)).every(Boolean);
}

/** @param {string} language */
async function addLanguage(language) {
  const address = catalogueOf(language);
  await (await caches.open(CACHE)).add(new Request(address, { integrity: RELEASE.catalogues[address] }));
}

/**
 * Pages that ask together share one download. After a failure, they ask again later.
 * @param {string} language
 */
function repair(language) {
  repairing ??= isComplete()
    .then((lacksOnlyLanguage) => (lacksOnlyLanguage ? addLanguage(language) : download(language)))
    .catch(() => {})
    .finally(() => {
      repairing = undefined;
    });
  return repairing;
}

/**
 * Tells a page whether the copy is complete, and rebuilds it if not. Any app on this origin can delete its files.
 * @param {ExtendableMessageEvent} event Has as its data the page's language, and the address of the folder of its assets.
 */
async function checkCopy({ source, data }) {
  if (!(await isComplete(data.language))) {
    source?.postMessage({ isReady: false });
    await repair(data.language);
    if (!(await isComplete(data.language))) return;
  }
  source?.postMessage({ isReady: true });
  await removeEarlierReleases(data.folder);
}

/** @param {Request} request */
async function answer(request) {
  const [address = ""] = request.url.split(/[?#]/);
  const wanted = address === `${SITE}index.html` ? SITE : address;
  const kept =
    (await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(wanted, { ignoreVary: true }));
  return kept ?? fetch(request);
}

/**
 * Deletes the caches of earlier releases, once the only open page belongs to this release.
 * @param {string} release The address of the folder of a page's assets.
 */
async function removeEarlierReleases(release) {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (release !== `${CACHE}/` || pages.length > 1) return;
  // Caches are listed oldest first, and a later release may still be downloading.
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) {
    if (name.startsWith(`${SITE}assets-`)) await caches.delete(name);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(download().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(checkCopy(event)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE))
    event.respondWith(answer(event.request).catch(() => fetch(event.request)));
});
