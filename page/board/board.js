// The board widget, which draws a picture and reports the chosen cell. The widget knows no rules.

import { ownName, t } from "../language/words.js";
import { el, setChildren } from "../ui/dom.js";
import { isDoublePress, pointerOf } from "../ui/double-press.js";
import { arrowOf } from "../ui/keys.js";
import { markLabel } from "./marks.js";
import { cellsOf, drawShip } from "./ships.js";

/** @import { Mark } from "./marks.js" */
/** @import { PlacedShip, RulesSheet, ShipStatus } from "../types" */

/**
 * @typedef {object} Picture
 * @property {Mark[]} [marks] One for each cell, in reading order. A board that is not yet in play has none.
 * @property {PlacedShip[]} [ships]
 * @property {number | null} [selected] The slot of a ship to single out.
 * @property {string | null} [last]
 * @property {Map<string, ShipStatus | undefined>} [named] The ship that an answer has said is on a cell.
 * @property {Map<string, number>} [landing] In how many milliseconds each of a salvo's shots is to land.
 * @property {string[]} [aimed]
 * @property {number[][]} [odds]
 * @property {string[]} [starred]
 * @property {string[]} [shown] The cells that bear out a review's reason.
 * @property {string} [rejected] The cell that a better one is sought for.
 */

/**
 * @callback Choose
 * @param {number} index The cell's place in reading order.
 * @param {string} pointer `mouse`, `touch`, `pen` or, for a key, nothing.
 * @param {boolean} isDouble Whether it is the second half of a double press on this cell.
 * @returns {void}
 */

/**
 * @param {string} kind
 * @param {string[]} labels
 */
function headings(kind, labels) {
  return el("div", { class: kind, "aria-hidden": "true" }, ...labels.map((label) => el("span", {}, label)));
}

/**
 * A chance as a whole percentage, rounded as the host's sentences round it. It is 0 or 100 only if that is exact.
 * @param {number} chance To three places.
 */
function percent(chance) {
  const whole = Math.floor((Math.round(chance * 1000) + 5) / 10);
  return chance > 0 && chance < 1 ? Math.min(Math.max(whole, 1), 99) : whole;
}

/**
 * How far a key moves the focus, in reading order, if it does.
 * @param {string} key
 * @param {number} column
 * @param {number} width
 */
function stepFor(key, column, width) {
  /** @type {Record<string, number>} */
  const steps = {
    ArrowUp: -width,
    ArrowDown: width,
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < width - 1 ? 1 : 0,
    Home: -column,
    End: width - 1 - column,
  };
  return steps[key];
}

/**
 * @param {RulesSheet} rules
 * @param {string} name
 * @param {Choose} [choose]
 */
export function board(rules, name, choose) {
  const width = rules.columns.length;
  const cells = rules.cells.map((cell) => el("div", { role: "gridcell", tabindex: -1, "data-cell": cell }));
  const rows = rules.rows.map((_, row) => el("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width)));
  const grid = el("div", { role: "grid", class: "cells", "aria-label": name }, ...rows);
  const fleet = el("div", { class: "fleet" });
  const element = el(
    "div",
    { class: "board" },
    headings("across", rules.columns),
    headings("down", rules.rows),
    el("div", { class: "sea" }, fleet, grid),
  );
  element.style.setProperty("--rows", String(rules.rows.length));
  element.style.setProperty("--columns", String(width));

  let focused = Math.floor((rules.rows.length - 1) / 2) * width + Math.floor((width - 1) / 2);
  /** @type {Mark[] | undefined} */
  let drawnMarks;
  let drawnShips = "";

  /** @type {{ index: number, event: Event } | undefined} */
  let lastPress;

  /**
   * @param {number} index
   * @param {string} pointer
   * @param {Event} event
   */
  function press(index, pointer, event) {
    const isDouble = lastPress?.index === index && isDoublePress(lastPress.event, event);
    lastPress = { index, event };
    choose?.(index, pointer, isDouble);
  }

  cells[focused]?.setAttribute("tabindex", "0");
  for (const [index, cell] of cells.entries()) {
    cell.addEventListener("focus", () => {
      cells[focused]?.setAttribute("tabindex", "-1");
      cell.setAttribute("tabindex", "0");
      focused = index;
    });
    cell.addEventListener("click", (event) => press(index, pointerOf(event), event));
  }
  grid.addEventListener("keydown", (event) => {
    const step = stepFor(arrowOf(event), focused % width, width);
    if (step !== undefined) {
      cells[focused + step]?.focus();
      event.preventDefault();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) press(focused, "", event);
      event.preventDefault();
    }
  });

  /**
   * @param {HTMLElement} cell
   * @param {number} index
   * @param {Picture} picture
   * @param {{ ship?: string, chance?: number, hottest: number }} about
   */
  function drawCell(cell, index, picture, { ship, chance, hottest }) {
    const { marks, last, named, landing, aimed, starred, shown, rejected } = picture;
    const id = rules.cells[index] ?? "";
    const mark = marks?.[index];
    const isStarred = starred?.includes(id) ?? false;
    const hasChanged = drawnMarks !== undefined && drawnMarks[index] !== mark;

    cell.dataset.mark = mark ?? "water";
    cell.textContent = chance ? String(percent(chance)) : "";
    cell.classList.toggle("no-chance", chance === 0);
    cell.classList.toggle("certain", chance === 1);
    const struck = named?.get(id);
    if (struck && mark === "hit" && !ship) cell.dataset.letter = struck.letter;
    else delete cell.dataset.letter;
    if (hasChanged) cell.style.setProperty("--lands", `${landing?.get(id) ?? 0}ms`);
    cell.style.setProperty("--heat-share", String(((chance ?? 0) / hottest) ** 2));
    if (!mark || mark === "water") cell.classList.remove("fresh");
    else if (hasChanged) cell.classList.add("fresh");
    cell.classList.toggle("last", id === last);
    cell.classList.toggle("starred", isStarred);
    cell.classList.toggle("shown", shown?.includes(id) ?? false);
    cell.classList.toggle("rejected", id === rejected);
    cell.classList.toggle("has-ship", ship !== undefined);
    cell.setAttribute("aria-selected", String(aimed?.includes(id) ?? false));

    const label = [rules.labels[index]];
    if (ship || struck) label.push(ship ?? ownName("ship", struck?.name ?? ""));
    if (mark) label.push(markLabel(mark));
    else if (!ship) label.push(t("square-water"));
    if (chance !== undefined) label.push(t("percent", { number: percent(chance) }));
    if (id === last) label.push(t("square-last"));
    if (isStarred) label.push(t("square-best"));
    if (shown?.includes(id)) label.push(t("square-marked"));
    if (id === rejected) label.push(t("key-first-choice"));
    cell.setAttribute("aria-label", label.join(", "));
  }

  /** @param {Picture} picture */
  function draw(picture) {
    const { marks, ships = [], odds = [] } = picture;
    // Drawing a ship anew would start its animation again.
    const described = JSON.stringify([ships, picture.selected]);
    if (described !== drawnShips)
      setChildren(fleet, ...ships.map((ship) => drawShip(rules, ship, ship.slot === picture.selected)));
    drawnShips = described;

    /** @type {Map<number, string>} */
    const shipNames = new Map();
    for (const ship of ships) {
      for (const index of cellsOf(rules, ship)) shipNames.set(index, rules.ships[ship.slot] ?? ship.name);
    }
    const chances = odds.flat().map((chance, index) => (marks?.[index] === "water" ? chance : undefined));
    const hottest = Math.max(Number.MIN_VALUE, ...chances.map((chance) => chance ?? 0));
    for (const [index, cell] of cells.entries()) {
      drawCell(cell, index, picture, { ship: shipNames.get(index), chance: chances[index], hottest });
    }
    drawnMarks = marks;
  }

  return {
    element,
    grid,
    fleet,
    draw,
    focused: () => focused,
    focus: () => cells[focused]?.focus({ preventScroll: true }),
  };
}
