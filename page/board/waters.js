// One side's waters as the host sends them: the picture of the board, and the list of its ships.

import { ownName, t } from "../language/words.js";
import { el, setChildren } from "../ui/dom.js";
import { readMarks } from "./marks.js";

/** @import { Picture } from "./board.js" */
/** @import { RulesSheet, ShipStatus, Waters } from "../types" */

/**
 * @param {Waters} waters
 * @returns {Picture}
 */
export function pictureOf(waters) {
  const marks = readMarks(waters.marks);
  const named = new Map(waters.named.map(([cell, slot]) => [cell, waters.roster[slot]]));
  // A wreck that can be seen is in both lists.
  const wrecks = waters.wrecks.filter((wreck) => !waters.ships.some((ship) => ship.at === wreck.at));
  return { marks, named, ships: [...waters.ships, ...wrecks], last: waters.last };
}

/**
 * @param {RulesSheet} rules
 * @param {ShipStatus} ship
 */
function rosterEntry(rules, { name, letter, size, value, hits }) {
  const sunk = hits >= size;
  const pegs = Array.from({ length: size }, (_, index) => el("i", { class: index < hits ? "struck" : undefined }));
  const label = sunk ? t("mark-sunk") : t("roster-damage", { size, hits });
  return el(
    "li",
    { "data-sunk": sunk },
    el(
      "span",
      {},
      rules.names_hits && el("b", {}, `${letter} `),
      ownName("ship", name),
      rules.valued && el("small", {}, ` ${value}`),
    ),
    el("span", { class: "pegs", role: "img", "aria-label": label }, ...pegs),
  );
}

/**
 * @param {HTMLElement} list
 * @param {RulesSheet} rules
 * @param {ShipStatus[]} ships
 */
export function drawRoster(list, rules, ships) {
  setChildren(list, ...ships.map((ship) => rosterEntry(rules, ship)));
}
