// Where a ship lies on a board, and its drawing there.

import { el } from "../ui/dom.js";
import { shapedShip } from "./shaped-ship.js";
import { shipFromAbove } from "./ship-drawings.js";

/** @import { PlacedShip, RulesSheet } from "../types" */

/**
 * The places of a ship's cells in reading order.
 * @param {RulesSheet} rules
 * @param {PlacedShip} ship
 */
export function cellsOf(rules, ship) {
  if (ship.cells) return ship.cells.map((cell) => rules.cells.indexOf(cell));
  const step = ship.direction === "down" ? rules.columns.length : 1;
  return Array.from({ length: ship.size }, (_, index) => rules.cells.indexOf(ship.at ?? "") + index * step);
}

/**
 * The first and last rows and columns that a ship is in.
 * @param {RulesSheet} rules
 * @param {PlacedShip} ship
 */
export function boundsOf(rules, ship) {
  const rows = cellsOf(rules, ship).map((index) => Math.floor(index / rules.columns.length));
  const columns = cellsOf(rules, ship).map((index) => index % rules.columns.length);
  return { top: Math.min(...rows), bottom: Math.max(...rows), left: Math.min(...columns), right: Math.max(...columns) };
}

/**
 * @param {RulesSheet} rules
 * @param {PlacedShip} ship
 * @param {boolean} isSelected
 */
export function drawShip(rules, ship, isSelected) {
  const { top, bottom, left, right } = boundsOf(rules, ship);
  const width = rules.columns.length;
  const picture = ship.direction
    ? shipFromAbove(ship.size, ship.direction)
    : shapedShip(cellsOf(rules, ship).map((index) => [(index % width) - left, Math.floor(index / width) - top]));
  const drawing = el("div", { class: "ship", "data-sunk": ship.sunk, "data-selected": isSelected }, picture);
  drawing.style.gridRow = `${top + 1} / span ${bottom - top + 1}`;
  drawing.style.gridColumn = `${left + 1} / span ${right - left + 1}`;
  return drawing;
}
