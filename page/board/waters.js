// One side's waters as the host sends them: the picture of the board, and the list of its ships.

import { ownName, t } from "../language/words.js";
import { el, setChildren } from "../ui/dom.js";
import { readMarks } from "./marks.js";

/** @import { Picture } from "./board.js" */
/** @import { RulesSheet, ShipShape, ShipStatus, Waters } from "../types" */

/**
 * @param {Waters} waters
 * @returns {Picture}
 */
export function pictureOf(waters) {
  const marks = readMarks(waters.marks);
  const named = new Map(waters.named.map(([cell, slot]) => [cell, waters.roster[slot]]));
  // A wreck that can be seen is in both lists.
  const wrecks = waters.wrecks.filter((wreck) => !waters.ships.some((ship) => ship.slot === wreck.slot));
  return { marks, named, ships: [...waters.ships, ...wrecks], last: waters.last };
}

/**
 * Lays a ship's pegs out in its shape.
 * @param {HTMLElement[]} pegs
 * @param {string[]} rows
 */
function arrange(pegs, rows) {
  const areas = rows.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) => (mark === "#" ? [`${row + 1} / ${column + 1}`] : [])),
  );
  for (const [index, peg] of pegs.entries()) peg.style.gridArea = areas[index] ?? "";
}

/**
 * @param {RulesSheet} rules
 * @param {ShipStatus} ship
 * @param {ShipShape} [shape]
 */
function rosterEntry(rules, { name, letter, size, value, hits }, shape) {
  const sunk = hits >= size;
  const pegs = Array.from({ length: size }, (_, index) => el("i", { class: index < hits ? "struck" : undefined }));
  const isDrawn = shape !== undefined && shape.rows.length > 1;
  if (isDrawn) arrange(pegs, shape.rows);
  const damage = shape ? t("roster-shaped-damage", { shape: shape.words, hits }) : t("roster-damage", { size, hits });
  const label = sunk ? t("mark-sunk") : damage;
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
    el("span", { class: isDrawn ? "pegs shaped" : "pegs", role: "img", "aria-label": label }, ...pegs),
  );
}

/**
 * @param {HTMLElement} list
 * @param {RulesSheet} rules
 * @param {ShipStatus[]} roster
 * @param {(ship: ShipStatus) => boolean} [isListed]
 */
export function drawRoster(list, rules, roster, isListed = () => true) {
  setChildren(list, ...roster.map((ship, slot) => isListed(ship) && rosterEntry(rules, ship, rules.shapes?.[slot])));
}
