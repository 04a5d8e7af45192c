// What the page says, in the language that is in use.

import { Catalogue } from "./catalogue.js";

/** @import { CatalogueFile, Value } from "./catalogue.js" */

let catalogue = new Catalogue({ code: "en", messages: {} });

/** @param {CatalogueFile} file */
export function setCatalogue(file) {
  catalogue = new Catalogue(file);
  document.documentElement.lang = file.code;
  dispatchEvent(new Event("catalogue"));
}

export function catalogueFile() {
  return catalogue.file;
}

/**
 * @param {string} key
 * @param {Record<string, Value>} [values]
 */
export function t(key, values) {
  return catalogue.format(key, values) ?? key;
}

/**
 * What the language calls a built-in thing. Any other keeps its stored name.
 * @param {"ship" | "rules" | "level" | "player"} kind
 * @param {string} stored
 */
export function ownName(kind, stored) {
  const couldBeBuiltIn = /^[A-Za-z0-9 ]+$/.test(stored);
  return (couldBeBuiltIn && catalogue.format(`${kind}-name-${stored.replaceAll(" ", "-")}`)) || stored;
}

/**
 * A time in the language, in the browser's own variety of it if it has one.
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} style
 */
export function localTime(time, style = { dateStyle: "medium", timeStyle: "short" }) {
  const { code } = catalogue.file;
  const variety = navigator.languages.find((tag) => tag.startsWith(`${code}-`));
  return new Date(time).toLocaleString(variety ?? code, style);
}
