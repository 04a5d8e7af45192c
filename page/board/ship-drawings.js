// Drawings of ships.

import { svg } from "../ui/dom.js";

/** A cell's side, in the drawing's units. */
export const CELL = 40;
/** The water between a hull and the sides of its cells. */
export const MARGIN = 7;

/**
 * @param {number} x
 * @param {number} y
 */
export function bridge(x, y) {
  return svg("path", { class: "fitting", d: `M${x - 8} ${y - 7}h20l4 7l-4 7h-20z` });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} aim 1 if its guns point right, and -1 if left.
 */
export function turret(x, y, aim) {
  const barrels = svg("path", { d: `M${x} ${y - 2}h${11 * aim}M${x} ${y + 2}h${11 * aim}` });
  return svg("g", { class: "fitting" }, barrels, svg("circle", { cx: x, cy: y, r: 5.5 }));
}

/**
 * A straight ship from above, filling its cells.
 * @param {number} size
 * @param {import("../types").Direction} direction
 */
export function shipFromAbove(size, direction) {
  const down = direction === "down";
  const length = size * CELL;
  const bow = Math.min(30, length / 2.2);
  const outline = `M9 7H${length - bow - 2}q${bow * 0.65} 1 ${bow} 13q${-bow * 0.35} 12 ${-bow} 13H9q-5 0-5-13t5-13z`;
  const middle = Math.floor((size - 1) / 2);
  const fittings = Array.from({ length: size }, (_, index) => {
    const x = index * CELL + CELL / 2 - (index === size - 1 ? 4 : 0);
    if (size === 1) return svg("path", { class: "fitting", d: `M${x - 5} 15h11v10h-11z` });
    return index === middle ? bridge(x, CELL / 2) : turret(x, CELL / 2, Math.sign(index - middle));
  });
  const drawing = svg(
    "g",
    { transform: down ? `translate(${CELL}) rotate(90)` : undefined },
    svg("path", { class: "hull", d: outline }),
    ...fittings,
  );
  return svg(
    "svg",
    { viewBox: down ? `0 0 ${CELL} ${length}` : `0 0 ${length} ${CELL}`, "aria-hidden": "true" },
    drawing,
  );
}

/** A battleship from the side, on the horizon. */
export function shipFromSide() {
  const ship =
    "M14 74h292l-22 20H30zM52 74v-8h30v8zM54 67l-26-5 1-2 28 4zM92 74V60h26l2-18h16l2 18h14V46h10V32h6V8h2v10h9v2h-9v12h10v14h12v14h10v14z" +
    "M216 74V62h24v12zM238 65l28-8 1 2-27 9zM248 74v-7h22v7zM268 69l24-4v2l-24 5zM104 60V30h2v30z";
  const waves = Array.from({ length: 16 }, () => "q5 5 10 0t10 0").join("");
  return svg(
    "svg",
    { class: "silhouette", viewBox: "0 0 320 110", "aria-hidden": "true" },
    svg("circle", { cx: 250, cy: 44, r: 30 }),
    svg("path", { class: "ship", d: ship }),
    svg("path", { class: "waves", d: `M0 94${waves}M30 104${waves.slice(0, 13 * 14)}` }),
  );
}
