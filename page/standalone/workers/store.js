// The documents that this browser stores, in IndexedDB. docs/site.md describes them.
//
// One transaction reads what other tabs have stored, carries out an order, and stores what came of it. A browser runs
// such transactions one at a time, so two tabs never act on different positions.

/** @import { Effects, StoredDocument } from "../../types" */
/** @import { KeeperReply, Trouble } from "../messages" */

/** @typedef {StoredDocument & { revision: number }} Revised */

/**
 * @typedef {object} Work
 * @property {(document: StoredDocument) => boolean} load Says whether it could be read.
 * @property {() => Effects} act
 */

const DATABASE = "battleship";
const VERSION = 1;
const DOCUMENTS = "documents";
/** Each write's documents have a higher one than any before. */
const REVISION = "revision";

/** @type {IDBDatabase | undefined} */
let connection;
/**
 * With one, this tab's games are no longer those of the store, and it stores nothing more.
 * @type {Trouble | undefined}
 */
let reasonToStop;
let latestRevision = 0;
let hasRead = false;
/**
 * What could not be stored, by key. It is tried again with each order.
 * @type {Map<string, StoredDocument>}
 */
const unstored = new Map();

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(DOCUMENTS, { keyPath: "key" }).createIndex(REVISION, REVISION);
    };
    request.onsuccess = () => {
      // A later release is waiting to change the store, or it is being deleted.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => {
      if (request.error?.name === "VersionError") reasonToStop = "outdated";
      reject(request.error);
    };
  });
}

/**
 * A phone may close the connection of a tab that is out of sight, so it is opened again once.
 * @returns {Promise<IDBTransaction | undefined>}
 */
async function begin() {
  for (let attempt = 1; attempt <= 2 && !reasonToStop; attempt++) {
    try {
      connection ??= await open();
      return connection.transaction(DOCUMENTS, "readwrite", { durability: "strict" });
    } catch {
      connection?.close();
      connection = undefined;
    }
  }
  return undefined;
}

/**
 * What has been stored since this tab last looked; nothing if the store cannot be read, or is no longer this tab's.
 * @param {IDBObjectStore} store
 * @returns {Promise<Revised[] | undefined>}
 */
async function readNews(store) {
  /** @type {Revised[] | undefined} */
  const latest = await resultOf(store.index(REVISION).getAll(IDBKeyRange.lowerBound(latestRevision)));
  if (!latest) return undefined;
  // Nothing is ever deleted, so revisions only go back when the whole store does.
  if (latestRevision > 0 && latest.length === 0) reasonToStop = "cleared";
  // Players who were made without a sight of the store may have the names of some who are in it.
  if (!hasRead && unstored.size > 0 && latest.length > 0) reasonToStop = "unstored";
  hasRead = true;
  return reasonToStop ? undefined : latest.filter((document) => document.revision > latestRevision);
}

/**
 * Says whether all of them could be read.
 * @param {Revised[]} news
 * @param {Work} work
 */
function catchUp(news, work) {
  let couldRead = true;
  for (const document of news) {
    latestRevision = document.revision;
    unstored.delete(document.key);
    if (!work.load(document)) couldRead = false;
  }
  return couldRead;
}

/** @param {Work} work */
function act(work) {
  const effects = work.act();
  for (const document of effects.documents) unstored.set(document.key, document);
  return effects;
}

/**
 * The work is done exactly once, whether or not anything can be stored.
 * @param {Work} work
 * @returns {Promise<KeeperReply>}
 */
export async function transact(work) {
  /** @type {Trouble[]} */
  const troubles = [];
  /** @type {Effects | undefined} */
  let effects;
  let hasStored = false;
  const transaction = await begin();
  if (transaction) {
    const ending = hasCommitted(transaction);
    const store = transaction.objectStore(DOCUMENTS);
    const news = await readNews(store);
    if (news) {
      if (!catchUp(news, work)) troubles.push("unreadable");
      effects = act(work);
      putUnstored(store);
    }
    if ((await ending) && news && unstored.size > 0) {
      latestRevision += 1;
      unstored.clear();
      hasStored = true;
    }
  }
  effects ??= act(work);
  if (unstored.size > 0) troubles.push(reasonToStop ?? "unstored");
  return { effects, hasStored, troubles };
}

/** @param {IDBObjectStore} store */
function putUnstored(store) {
  try {
    for (const document of unstored.values()) store.put({ ...document, [REVISION]: latestRevision + 1 });
  } catch {
    store.transaction.abort();
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T | undefined>}
 */
function resultOf(request) {
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => resolve(undefined);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<boolean>}
 */
function hasCommitted(transaction) {
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
}
