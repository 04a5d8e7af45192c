// The marks on a board's cells, and the characters that encode them in a message.

import { t } from "../language/words.js";

/** @typedef {"water" | "empty" | "miss" | "hit" | "sunk"} Mark */

/** @type {Record<string, Mark>} */
const BY_CODE = { "~": "water", ".": "empty", o: "miss", x: "hit", "*": "sunk" };

/** @param {Mark} mark */
export function markLabel(mark) {
  const labels = {
    water: t("mark-water"),
    empty: t("square-empty"),
    miss: t("mark-miss"),
    hit: t("mark-hit"),
    sunk: t("mark-sunk"),
  };
  return labels[mark];
}

/** @param {string} codes */
export function readMarks(codes) {
  return [...codes].map((code) => BY_CODE[code] ?? "water");
}

/** @param {Mark | undefined} mark */
export function isOpen(mark) {
  return mark === "water" || mark === "empty";
}
