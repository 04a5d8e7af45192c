// The backup file: writing it, and reading it back. docs/reference/formats.md describes the format.

import { t } from "../../language/words.js";
import { FileError, readStart, readText } from "../../ui/files.js";
import { invalidSetting, isObject } from "./settings.js";

/** @import { SavedDocument } from "../messages" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Backup
 * @property {string} created An ISO 8601 time.
 * @property {SavedDocument[]} documents
 * @property {SavedDocument[]} unreadable Damaged documents, which are kept in the file but never restored.
 * @property {Settings} settings
 */

const FORMAT = "battleship site backup";
const VERSION = 1;

/** @param {Backup} backup */
export function backupText(backup) {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 2)}\n`;
}

/**
 * Whether a file starts as a backup does.
 * @param {Blob} file
 */
export async function looksLikeBackup(file) {
  const start = await readStart(file);
  return start.startsWith("{") && start.includes(JSON.stringify(FORMAT));
}

function notABackup() {
  return new FileError(t("copy-not-a-backup"));
}

/** @param {string} cause */
export function damagedBackup(cause) {
  return new FileError(t("copy-damaged", { cause }));
}

/**
 * Parses a file as JSON. A file of another kind is refused from its start, since it may be huge.
 * @param {Blob} file
 * @returns {Promise<unknown>}
 */
async function readJson(file) {
  const start = await readStart(file);
  if (start.startsWith("battleship record")) {
    throw new FileError(t("copy-is-records"));
  }
  if (start.startsWith("SQLite format")) {
    throw new FileError(t("copy-is-database"));
  }
  if (!start.startsWith("{")) throw notABackup();
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch {
    throw (await looksLikeBackup(file)) ? damagedBackup(t("copy-garbled")) : notABackup();
  }
}

/**
 * @param {unknown} list
 * @returns {SavedDocument[]}
 */
function readDocuments(list) {
  if (!Array.isArray(list)) throw damagedBackup(t("copy-no-documents"));
  const keys = new Set();
  return list.map((item) => {
    if (!isObject(item) || typeof item.key !== "string" || typeof item.text !== "string") {
      throw damagedBackup(t("copy-bad-document"));
    }
    if (keys.has(item.key)) throw damagedBackup(t("copy-twice", { key: item.key }));
    keys.add(item.key);
    return { key: item.key, text: item.text };
  });
}

/**
 * Reads a backup and checks its shape. The game worker checks the documents' contents.
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  const json = await readJson(file);
  if (!isObject(json) || json.format !== FORMAT) throw notABackup();
  const { version, created, settings } = json;
  if (typeof version === "number" && version > VERSION) {
    throw new FileError(t("copy-too-new"));
  }
  if (version !== VERSION) throw damagedBackup(t("copy-no-version"));
  if (typeof created !== "string" || Number.isNaN(Date.parse(created))) throw damagedBackup(t("copy-no-date"));
  if (!isObject(settings)) throw damagedBackup(t("copy-no-settings"));
  const invalid = invalidSetting(settings);
  if (invalid) throw damagedBackup(t("copy-bad-setting", { setting: invalid }));
  return { created, documents: readDocuments(json.documents), unreadable: readDocuments(json.unreadable), settings };
}
