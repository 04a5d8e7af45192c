// Line charts: a game's race, and a player's games.

import { el, svg } from "./dom.js";

const WIDTH = 360;
const HEIGHT = 140;
const MARGIN = { left: 34, right: 8, top: 8, bottom: 20 };

/** @typedef {[number, number]} Point */

/**
 * Both axes start at zero.
 * @param {object} chart
 * @param {string} chart.title
 * @param {{ name: string, points: Point[] }[]} chart.curves
 * @param {string} [chart.unit] That of the side axis.
 * @param {[string, string]} chart.ends What is written under the two ends of the bottom axis.
 * @param {{ point: Point, kind: string }[]} chart.dots
 * @param {string} [chart.mistakes] What to call the dots of that kind.
 */
export function lineChart({ title, curves, ends, dots, mistakes, unit = "" }) {
  const all = curves.flatMap(({ points }) => points);
  const right = Math.max(1, ...all.map(([across]) => across));
  const top = Math.ceil(Math.max(1, ...all.map(([, up]) => up)));
  const x = (/** @type {number} */ across) => MARGIN.left + (across / right) * (WIDTH - MARGIN.left - MARGIN.right);
  const y = (/** @type {number} */ up) => MARGIN.top + (1 - up / top) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const paths = curves.map(({ points }, index) => {
    const steps = points.map(([across, up]) => `${x(across)} ${y(up)}`);
    return svg("path", { class: `curve side-${index}`, d: `M${steps.join("L")}` });
  });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    svg("path", { class: "axes", d: `M${x(0)} ${y(top)}V${y(0)}H${x(right)}` }),
    svg("text", { x: x(0) - 6, y: y(top) + 4 }, top + unit),
    svg("text", { x: x(0) - 6, y: y(0) + 4 }, "0"),
    svg("text", { class: "start", x: x(0), y: HEIGHT - 4 }, ends[0]),
    svg("text", { x: x(right), y: HEIGHT - 4 }, ends[1]),
    ...paths,
    ...dots.map(({ point, kind }) => svg("circle", { class: kind, cx: x(point[0]), cy: y(point[1]), r: 3 })),
  );
  const key = curves.map(({ name }, index) => el("span", { class: `side-${index}` }, name));
  const caption = el("figcaption", {}, ...key, mistakes && el("span", { class: "mistake" }, mistakes));
  return el("figure", { class: "chart" }, el("h2", {}, title), picture, caption);
}
