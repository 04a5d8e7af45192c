// Making a backup of all that this browser holds, and restoring one.

import { t } from "../../language/words.js";
import { FileError } from "../../ui/files.js";
import { allDocuments, findUnreadable, replaceDocuments } from "../game-worker-client.js";
import { damagedBackup, readBackup } from "./format.js";
import { readSettings, writeSettings } from "./settings.js";

/** @import { Backup } from "./format.js" */

/** @returns {Promise<Backup>} */
export async function makeBackup() {
  const all = await allDocuments();
  const unreadableKeys = new Set(await findUnreadable(all));
  return {
    created: new Date().toISOString(),
    documents: all.filter(({ key }) => !unreadableKeys.has(key)),
    unreadable: all.filter(({ key }) => unreadableKeys.has(key)),
    settings: readSettings(),
  };
}

/**
 * Reads a backup and checks all of it, changing nothing.
 * @param {Blob} file
 */
export async function openBackup(file) {
  const backup = await readBackup(file);
  const [key] = await findUnreadable(backup.documents);
  if (key !== undefined) throw damagedBackup(t("copy-unreadable-item", { key }));
  return backup;
}

/**
 * Replaces everything or nothing. The settings go first, because they can be put back if the documents' transaction fails.
 * @param {Backup} backup A backup from `openBackup`.
 */
export async function restoreBackup(backup) {
  const earlierSettings = readSettings();
  try {
    if (!writeSettings(backup.settings)) throw new FileError(t("copy-storage-full"));
    const outcome = await replaceDocuments(backup.documents);
    if (outcome === "failed") throw new FileError(t("copy-storage-full"));
    if (outcome === "stopped") throw new FileError(t("copy-stopped"));
  } catch (error) {
    writeSettings(earlierSettings);
    throw error;
  }
}
