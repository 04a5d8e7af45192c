// Which language is in use: the player's own, or else one that a newcomer has chosen, or else the browser's.

import { api } from "../host/api.js";
import { host } from "../host/host.js";
import { readLocal, removeLocal, writeLocal } from "../ui/local-storage.js";
import { reload } from "../ui/navigation.js";
import { LANGUAGES } from "./languages.js";
import { catalogueFile, setCatalogue } from "./words.js";

/** @import { You } from "../types" */

/** A copy of the player's choice, so that a page can start in it before the host has answered. */
const PLAYERS = "player's language";
/** The choice of somebody who has no name yet. It becomes theirs when they have one. */
const NEWCOMERS = "language";
/** The latest language to be loaded, which the static site has offline. */
const LOADED = "loaded language";
const RETRY_MS = 2000;

let players = readLocal(PLAYERS, /** @type {string | null} */ (null));
let newcomers = readLocal(NEWCOMERS, /** @type {string | null} */ (null));

function browsersLanguage() {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return codes.find((code) => LANGUAGES.has(code)) ?? "en";
}

function wantedLanguage() {
  return players ?? newcomers ?? browsersLanguage();
}

/** @param {string} code */
async function load(code) {
  const response = await fetch(new URL(`language/${encodeURIComponent(code)}.json`, host.assets));
  if (!response.ok) throw new Error(`the catalogue of ${code} is missing`);
  setCatalogue(await response.json());
  writeLocal(LOADED, code);
}

/** Resolves once there are words to draw a page with. */
export async function loadLanguage() {
  // Each page of a served site starts afresh, so a browser that stores nothing must ask.
  if (host.isServer && !writeLocal(PLAYERS, players)) players = (await api.you().catch(() => null))?.language ?? null;
  for (;;) {
    try {
      return await load(wantedLanguage()).catch(() => load(readLocal(LOADED, "en")));
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Draws the page again if the player's language is not the one in use.
 * @param {You} you
 * @returns {Promise<void>}
 */
export async function followLanguage(you) {
  if (you.name !== null && newcomers !== null) {
    if (you.language === null) return followLanguage(await api.setLanguage({ language: newcomers }));
    newcomers = null;
    removeLocal(NEWCOMERS);
  }
  players = you.language;
  writeLocal(PLAYERS, players);
  if (wantedLanguage() === catalogueFile().code) return;
  await load(wantedLanguage());
  reload();
}

/**
 * Changes nothing if the language cannot be downloaded.
 * @param {string} code
 */
export async function chooseLanguage(code) {
  const before = catalogueFile();
  await load(code);
  try {
    if ((await api.you()).name === null) newcomers = code;
    else players = (await api.setLanguage({ language: code })).language;
  } catch (error) {
    setCatalogue(before);
    throw error;
  }
  writeLocal(NEWCOMERS, newcomers);
  writeLocal(PLAYERS, players);
  reload();
}
