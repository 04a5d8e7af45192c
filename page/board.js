// A board: it draws what it is given and reports what is chosen. It knows no rules.

import { el, fill } from "./dom.js";
import { hull } from "./ship.js";

/** @import { Rules, Ship } from "./types" */

/**
 * @typedef {object} Picture
 * @property {string} [marks] A character for each cell, as the server writes them.
 * @property {Ship[]} [ships]
 * @property {number} [selected] The index of a ship to single out.
 * @property {string | null} [last]
 * @property {string[]} [aimed]
 * @property {number[][]} [odds]
 * @property {string[]} [starred]
 */

/** @type {Record<string, [string, string]>} */
const MARKS = {
  "~": ["water", "not fired at"],
  ".": ["empty", "known to be empty"],
  o: ["miss", "miss"],
  x: ["hit", "hit"],
  "*": ["sunk", "sunk"],
};

/**
 * @param {Rules} rules
 * @param {Ship} ship
 */
export function cellsOf(rules, ship) {
  const step = ship.direction === "down" ? rules.columns.length : 1;
  return Array.from({ length: ship.size }, (_, index) => rules.cells.indexOf(ship.at) + index * step);
}

/**
 * @param {Rules} rules
 * @param {string} name
 * @param {(index: number, pointer: string) => void} [choose] Gets `mouse`, `touch`, `pen` or, for a key, nothing.
 */
export function board(rules, name, choose) {
  const width = rules.columns.length;
  const cells = rules.cells.map((cell) => el("div", { role: "gridcell", tabindex: -1, "data-cell": cell }));
  const rows = rules.rows.map((_, row) => el("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width)));
  const grid = el("div", { role: "grid", class: "cells", "aria-label": name }, ...rows);
  const fleet = el("div", { class: "fleet" });
  const headings = (/** @type {string} */ kind, /** @type {string[]} */ labels) =>
    el("div", { class: kind, "aria-hidden": "true" }, ...labels.map((label) => el("span", {}, label)));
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
  let pointer = "";
  let drawn = "";
  cells[focused]?.setAttribute("tabindex", "0");
  cells.forEach((cell, index) => {
    cell.addEventListener("focus", () => {
      cells[focused]?.setAttribute("tabindex", "-1");
      cell.setAttribute("tabindex", "0");
      focused = index;
    });
    cell.addEventListener("click", () => {
      choose?.(index, pointer);
      pointer = "";
    });
  });
  grid.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
  grid.addEventListener("keydown", (event) => {
    const column = focused % width;
    /** @type {Record<string, number>} */
    const steps = {
      ArrowUp: -width,
      ArrowDown: width,
      ArrowLeft: column > 0 ? -1 : 0,
      ArrowRight: column < width - 1 ? 1 : 0,
      Home: -column,
      End: width - 1 - column,
    };
    const step = steps[event.key];
    if (step !== undefined) cells[focused + step]?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) choose?.(focused, "");
    event.preventDefault();
  });

  /**
   * @param {Ship} ship
   * @param {boolean} selected
   */
  function drawShip(ship, selected) {
    const [start, down] = [rules.cells.indexOf(ship.at), ship.direction === "down"];
    const drawing = el(
      "div",
      { class: "ship", "data-sunk": ship.sunk, "data-selected": selected },
      hull(ship.size, down),
    );
    drawing.style.gridRow = `${Math.floor(start / width) + 1} / span ${down ? ship.size : 1}`;
    drawing.style.gridColumn = `${(start % width) + 1} / span ${down ? 1 : ship.size}`;
    return drawing;
  }

  /** @param {Picture} picture */
  function draw({ marks = "", ships = [], selected, last, aimed = [], odds, starred = [] }) {
    fill(fleet, ...ships.map((ship, index) => drawShip(ship, index === selected)));
    const shipAt = new Map(ships.flatMap((ship) => cellsOf(rules, ship).map((index) => [index, ship.name])));
    const chances = odds?.flat().map((chance, index) => ((marks[index] ?? "~") === "~" ? chance : undefined));
    const hottest = Math.max(0.001, ...(chances ?? []).map((chance) => chance ?? 0));
    cells.forEach((cell, index) => {
      const [id, chance] = [rules.cells[index] ?? "", chances?.[index]];
      const [mark, word] = MARKS[marks[index] ?? ""] ?? ["water", shipAt.has(index) ? "" : "water"];
      const percent = chance === undefined ? "" : String(chance > 0 ? Math.max(1, Math.round(chance * 100)) : 0);
      cell.dataset.mark = mark;
      cell.textContent = percent;
      cell.style.setProperty("--heat-share", String(((chance ?? 0) / hottest) ** 2));
      cell.classList.toggle(
        "fresh",
        drawn !== "" && mark !== "water" && (drawn[index] !== marks[index] || cell.classList.contains("fresh")),
      );
      cell.classList.toggle("last", id === last);
      cell.classList.toggle("starred", starred.includes(id));
      cell.classList.toggle("manned", shipAt.has(index));
      cell.setAttribute("aria-selected", String(aimed.includes(id)));
      const words = [
        rules.labels[index],
        shipAt.get(index),
        word,
        percent && `${percent}%`,
        id === last && "last shot",
        starred.includes(id) && "best",
      ];
      cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
    });
    drawn = marks;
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
