// A drawing of a ship that is not straight: one hull around the cells that join by their sides, and a wing across each
// join at a corner.

import { svg } from "../ui/dom.js";
import { bridge, CELL, MARGIN, turret } from "./ship-drawings.js";

/** @typedef {[number, number]} Point */

/** How far a hull's corners are rounded. */
const ROUNDING = 8;
/** How far a bow tapers back from its ship's end, and how far its point stands out. */
const BOW_LENGTH = 15;
const BOW_POINT = 7;

/**
 * @param {Point[]} cells Each as its column and row, from the top left corner of the rectangle around the ship.
 */
export function shapedShip(cells) {
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => cells.some(([column, row]) => column === x && row === y);
  const span = (/** @type {0 | 1} */ axis) => (Math.max(...cells.map((cell) => cell[axis])) + 1) * CELL;
  const centres = cells.map(centreOf);
  const middle = meanOf(centres);
  const hull = outlines(cells, has).map((corners) => rounded(withBow(corners, middle)));
  const [command] = [...centres].sort((one, other) => distance(one, middle) - distance(other, middle));
  const fittings = centres.map((centre) => {
    const [x, y] = centre;
    const outward = Math.round(Math.atan2(y - middle[1], x - middle[0]) / (Math.PI / 2)) * 90;
    const placed = { transform: `translate(${x} ${y}) rotate(${centre === command ? 0 : outward})` };
    return svg("g", placed, centre === command ? bridge(-2, 0) : turret(0, 0, 1));
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${span(0)} ${span(1)}`, "aria-hidden": "true" },
    ...wings(cells, has),
    svg("path", { class: "hull", "fill-rule": "evenodd", d: hull.join("") }),
    ...fittings,
  );
}

/**
 * @param {Point[]} cells
 * @param {(x: number, y: number) => boolean} has
 */
function wings(cells, has) {
  return cells.flatMap(([x, y]) => {
    const sides = [-1, 1].filter((side) => has(x + side, y + 1) && !has(x + side, y) && !has(x, y + 1));
    return sides.map((side) => {
      const transform = `translate(${centreOf([x, y]).join(" ")}) rotate(${90 - side * 45})`;
      return svg("rect", { class: "hull", transform, y: -7, width: CELL * Math.SQRT2, height: 14 });
    });
  });
}

/**
 * The corners of each outline, clockwise. Every cell is cut into three by three parts: its deck, and the margins
 * around that. A margin is part of the hull where it joins decks.
 * @param {Point[]} cells
 * @param {(x: number, y: number) => boolean} has
 * @returns {Point[][]}
 */
function outlines(cells, has) {
  /** The cells that a part lies between, along one axis. */
  const between = (/** @type {number} */ part) => [Math.floor((part - 1) / 3), Math.floor((part + 1) / 3)];
  /** @type {(x: number, y: number) => boolean} */
  const isHull = (x, y) => between(x).every((column) => between(y).every((row) => has(column, row)));
  /** @type {Map<string, Point>} For each point of an outline, the next. */
  const next = new Map();
  for (const [column, row] of cells) {
    for (let part = 0; part < 9; part++) {
      const x = 3 * column + (part % 3);
      const y = 3 * row + Math.floor(part / 3);
      if (!isHull(x, y)) continue;
      if (!isHull(x, y - 1)) next.set(`${x},${y}`, [x + 1, y]);
      if (!isHull(x + 1, y)) next.set(`${x + 1},${y}`, [x + 1, y + 1]);
      if (!isHull(x, y + 1)) next.set(`${x + 1},${y + 1}`, [x, y + 1]);
      if (!isHull(x - 1, y)) next.set(`${x},${y + 1}`, [x, y]);
    }
  }

  const edgeOf = (/** @type {number} */ part) =>
    Math.floor(part / 3) * CELL + ([0, MARGIN, CELL - MARGIN][part % 3] ?? 0);
  const all = [];
  for (const start of next.keys()) {
    /** @type {Point[]} */
    const points = [];
    for (let point = next.get(start); point && next.has(String(point)); ) {
      points.push([edgeOf(point[0]), edgeOf(point[1])]);
      const following = next.get(String(point));
      next.delete(String(point));
      point = following;
    }
    all.push(neighbours(points).flatMap(([before, point, after]) => (isInLine(before, after) ? [] : [point])));
  }
  return all;
}

/**
 * Brings the end that is furthest from the ship's middle to a point, if the outline has an end.
 * @param {Point[]} corners
 * @param {Point} middle
 * @returns {Point[]}
 */
function withBow(corners, middle) {
  const ends = neighbours(corners).filter(
    ([before, from, to]) => distance(from, to) === CELL - 2 * MARGIN && distance(before, from) >= CELL,
  );
  const reach = (/** @type {Point[]} */ [, ...end]) => distance(meanOf(end), middle);
  const bow = ends.sort((one, other) => reach(one) - reach(other)).at(-1);
  if (!bow) return corners;
  const [before, from, to] = bow;
  const [dx, dy] = [Math.sign(from[0] - before[0]), Math.sign(from[1] - before[1])];
  /** @type {(point: Point, length: number) => Point} */
  const ahead = ([x, y], length) => [x + dx * length, y + dy * length];
  return corners.flatMap((corner) => {
    if (corner === from) return [ahead(from, -BOW_LENGTH), ahead(meanOf([from, to]), BOW_POINT)];
    return [corner === to ? ahead(to, -BOW_LENGTH) : corner];
  });
}

/**
 * A closed path with its corners rounded.
 * @param {Point[]} corners
 */
function rounded(corners) {
  /** @type {(from: Point, to: Point) => string} */
  const toward = (from, to) => {
    const share = Math.min(ROUNDING / distance(from, to), 0.5);
    return `${from[0] + (to[0] - from[0]) * share} ${from[1] + (to[1] - from[1]) * share}`;
  };
  const curves = neighbours(corners).map(([before, at, after]) => `${toward(at, before)}Q${at} ${toward(at, after)}`);
  return `M${curves.join("L")}z`;
}

/**
 * Each point of a closed outline, between the one before it and the one after.
 * @param {Point[]} points
 * @returns {[Point, Point, Point][]}
 */
function neighbours(points) {
  return points.map((point, index) => [points.at(index - 1) ?? point, point, points[index + 1] ?? points[0] ?? point]);
}

/** @type {(one: Point, other: Point) => boolean} */
const isInLine = (one, other) => one[0] === other[0] || one[1] === other[1];

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(cell: Point) => Point} */
const centreOf = ([x, y]) => [(x + 0.5) * CELL, (y + 0.5) * CELL];

/** @type {(points: Point[]) => Point} */
function meanOf(points) {
  const mean = (/** @type {0 | 1} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
