// The rule sets that have been made in this browser, and the choice of game that was made last.

import { api } from "../host/api.js";
import { catalogueFile } from "../language/words.js";
import { readLocal, writeLocal } from "../ui/local-storage.js";

/** @import { RulesSheet } from "../types" */

/** @typedef {Pick<RulesSheet, "name" | "summary" | "players" | "file"> & { language?: string }} OwnRules `language` is that of the summary. */
/** @typedef {{ rules?: string, opponent?: string }} LastChoice */

export const OWN_RULES_KEY = "own rules";
export const LAST_CHOICE_KEY = "choice";
/** So much of a name leaves room for a number. */
const KEPT_OF_A_NAME = 21;

/** @returns {OwnRules[]} Oldest first. */
export function ownRules() {
  const stored = readLocal(OWN_RULES_KEY, /** @type {OwnRules[]} */ ([]));
  return Array.isArray(stored) ? stored.filter((rules) => typeof rules?.name === "string" && rules.file) : [];
}

/** @param {string} name */
export function findOwnRules(name) {
  return ownRules().find((rules) => rules.name.toLowerCase() === name.toLowerCase());
}

/** @param {string} name */
function allBut(name) {
  const storedName = findOwnRules(name)?.name;
  return ownRules().filter((rules) => rules.name !== storedName);
}

/**
 * Adds the rules, or replaces those of their name. Returns whether they could be stored.
 * @param {RulesSheet} rules
 */
export function saveOwnRules({ name, summary, players, file }) {
  return writeLocal(OWN_RULES_KEY, [...allBut(name), { name, summary, players, file, language: catalogueFile().code }]);
}

/**
 * Rules that were made before an offered set took their name get a number after it.
 * @param {{ name: string }[]} offered
 */
export function renameOwnRulesApartFrom(offered) {
  /** @param {OwnRules} rules */
  const isTaken = (rules) => offered.some(({ name }) => name.toLowerCase() === rules.name.toLowerCase());
  if (!ownRules().some(isTaken)) return;
  const renamed = ownRules().map((rules) => {
    if (!isTaken(rules)) return rules;
    const stem = [...rules.name].slice(0, KEPT_OF_A_NAME).join("");
    let number = 2;
    while (findOwnRules(`${stem} ${number}`)) number++;
    const name = `${stem} ${number}`;
    return { ...rules, name, file: { ...rules.file, name } };
  });
  writeLocal(OWN_RULES_KEY, renamed);
}

/** The browser's own rule sets, with any summary that was stored in another language worded again. */
export async function ownRulesInLanguage() {
  const { code } = catalogueFile();
  const stale = ownRules().filter(({ language = "en" }) => language !== code);
  if (stale.length === 0) return ownRules();
  const edits = stale.map(({ file }) => api.editRules({ from: file, taken: [], chosen: {} }).catch(() => null));
  const summaries = new Map((await Promise.all(edits)).map((edited) => [edited?.name, edited?.rules?.summary]));
  const reworded = ownRules().map((rules) => {
    const summary = summaries.get(rules.name);
    return summary ? { ...rules, summary, language: code } : rules;
  });
  writeLocal(OWN_RULES_KEY, reworded);
  return reworded;
}

/** @param {string} name */
export function removeOwnRules(name) {
  writeLocal(OWN_RULES_KEY, allBut(name));
}

/** @returns {LastChoice} */
export function lastChoice() {
  return readLocal(LAST_CHOICE_KEY, {});
}

/** @param {LastChoice} choice */
export function saveLastChoice(choice) {
  writeLocal(LAST_CHOICE_KEY, { ...lastChoice(), ...choice });
}
