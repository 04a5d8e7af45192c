// Stepping through a finished game's shots.

import { API, api } from "./api.js";
import { board } from "./board.js";
import { progressChart } from "./chart.js";
import { button, el, fill, notice, say, show } from "./dom.js";

/** @type {Record<string, string>} */
const MARKS = { miss: "o", hit: "x", sunk: "*" };

/** @param {string} id */
export async function review(id) {
  notice("Review", el("p", {}, "Counting the odds of every shot…"));
  const [{ rules, players, result }, { you }] = /** @type {[import("./types").Review, import("./types").Lobby]} */ (
    await Promise.all([api(`/games/${id}/review`), api("/lobby")])
  );
  let side = Math.max(
    0,
    players.findIndex(({ name }) => name === you),
  );

  const sea = board(rules, "The odds before the shot");
  const slider = el("input", { type: "range", min: 1, value: 1, "aria-label": "Shot", input: draw });
  const comment = el("p", { class: "message", role: "status" });
  const [verdicts, costliest, chart] = [el("dl", { class: "verdicts" }), el("div", { class: "row" }), el("div")];
  /** @param {number} number */
  const go = (number) => {
    slider.value = String(number);
    draw();
  };
  const tabs = players.map(({ name }, index) =>
    button(name, () => {
      side = index;
      drawSide();
    }),
  );

  function draw() {
    const shots = players[side]?.shots ?? [];
    const shot = shots[slider.valueAsNumber - 1];
    const before = new Map(shots.slice(0, slider.valueAsNumber - 1).map(({ cell, outcome }) => [cell, MARKS[outcome]]));
    const marks = rules.cells.map((cell) => before.get(cell) ?? "~").join("");
    sea.draw({ marks, odds: shot?.heat, aimed: shot && [shot.cell], starred: shot && [shot.best] });
    if (shot)
      fill(
        comment,
        el("strong", { "data-grade": shot.grade }, shot.grade),
        ` Shot ${shot.number}, ${shot.outcome}. ${shot.comment}`,
      );
    else say(comment, "No shots were fired.");
    fill(chart, progressChart(players, side, shot?.number ?? 0));
  }

  function drawSide() {
    const player = players[side];
    if (!player) return;
    for (const [index, tab] of tabs.entries()) tab.setAttribute("aria-pressed", String(index === side));
    slider.max = String(Math.max(1, player.shots.length));
    const verdict = (/** @type {(typeof player.verdicts)[number]} */ { title, figure, words }) =>
      el("div", {}, el("dt", {}, title), el("dd", {}, el("strong", {}, figure), el("span", {}, words)));
    fill(verdicts, ...player.verdicts.map(verdict));
    const jumps = player.costliest.map((number) => button(`Shot ${number}`, () => go(number)));
    fill(costliest, el("h2", {}, jumps.length > 0 ? "Costliest" : "No shot gave anything up"), ...jumps);
    go(player.costliest[0] ?? 1);
  }

  const stepper = el(
    "div",
    { class: "row" },
    button("Back", () => go(slider.valueAsNumber - 1)),
    slider,
    button("Next", () => go(slider.valueAsNumber + 1)),
  );
  const legend = el(
    "p",
    { class: "quiet" },
    "Each number is the chance of a ship, in percent. The ring is the cell chosen and the flag the likeliest.",
  );
  const record = el("a", { href: `${API}/games/${id}/record`, download: true }, "Download the record");
  drawSide();
  show(
    "Review",
    el(
      "div",
      { class: "room" },
      el("div", { class: "headline" }, el("h1", {}, result), el("p", { class: "presence" }, `Review · ${rules.name}`)),
      el(
        "div",
        { class: "review" },
        el("div", {}, sea.element, el("div", { class: "controls" }, comment, stepper), legend),
        el(
          "div",
          { class: "notes" },
          tabs.length > 1 && el("div", { class: "row" }, ...tabs),
          verdicts,
          costliest,
          chart,
          record,
        ),
      ),
    ),
  );
}
