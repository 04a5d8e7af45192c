// Both sides' hits, shot by shot.

import { el, svg } from "./dom.js";

const WIDTH = 360;
const HEIGHT = 130;
const MARGIN = { left: 24, right: 8, top: 8, bottom: 20 };

/**
 * @param {import("./types").ReviewedPlayer[]} players
 * @param {number} side The player whose shot is marked.
 * @param {number} shot Its number.
 */
export function progressChart(players, side, shot) {
  const shots = Math.max(1, ...players.map(({ progress }) => progress.length));
  const hits = Math.max(1, ...players.flatMap(({ progress }) => progress));
  const x = (/** @type {number} */ number) => MARGIN.left + (number / shots) * (WIDTH - MARGIN.left - MARGIN.right);
  const y = (/** @type {number} */ scored) => MARGIN.top + (1 - scored / hits) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const curves = players.map(({ progress }, index) =>
    svg("path", {
      class: `curve side-${index}`,
      d: `M${x(0)} ${y(0)}${progress.map((scored, at) => `L${x(at + 1)} ${y(scored)}`).join("")}`,
    }),
  );
  const summary = players.map(
    ({ name, progress }) => `${name}: ${progress.at(-1) ?? 0} hits in ${progress.length} shots`,
  );
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Hits as the shots went by" },
    svg("path", { class: "axes", d: `M${x(0)} ${y(hits)}V${y(0)}H${x(shots)}` }),
    svg("text", { x: x(0) - 5, y: y(hits) + 4 }, String(hits)),
    svg("text", { x: x(0) - 5, y: y(0) + 4 }, "0"),
    svg("text", { x: x(shots), y: HEIGHT - 4 }, `${shots} shots`),
    ...curves,
    svg("circle", { cx: x(shot), cy: y(players[side]?.progress[shot - 1] ?? 0), r: 4 }),
  );
  const key = summary.map((text, index) => el("span", { class: `side-${index}` }, text));
  return el("figure", { class: "chart" }, picture, el("figcaption", {}, ...key));
}
