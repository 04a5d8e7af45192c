// Stepping through a finished game's shots.

import { api, recordUrl } from "./api.js";
import { board } from "./board.js";
import { progressChart } from "./chart.js";
import { button, el, fill, notice, say, show } from "./dom.js";

/** @param {import("./types").Finding} found */
function finding({ title, figure, words }) {
  return el("div", {}, el("dt", {}, title), el("dd", {}, el("strong", {}, figure), el("span", {}, words)));
}

/** @param {string} id */
export async function review(id) {
  notice("Review", el("p", {}, "Counting the odds of every shot…"));
  const [{ rules, players, result }, { you }] = await Promise.all([api.review(id), api.lobby()]);
  const ownSide = players.findIndex(({ name }) => name === you);
  let side = Math.max(0, ownSide);

  const sea = board(rules, "The odds before the shot");
  const slider = el("input", { type: "range", min: 1, value: 1, "aria-label": "Shot", input: draw });
  const comment = el("p", { class: "message", role: "status" });
  const verdicts = el("dl", { class: "verdicts" });
  const costliest = el("div", { class: "row" });
  const chart = el("div");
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
    const before = new Map(shots.slice(0, slider.valueAsNumber - 1).map(({ cell, outcome }) => [cell, outcome]));
    const marks = rules.cells.map((cell) => before.get(cell) ?? "water");
    sea.draw({ marks, odds: shot?.heat, aimed: shot && [shot.cell], starred: shot && [shot.best] });
    if (shot) {
      const grade = el("strong", { "data-grade": shot.grade }, shot.grade);
      fill(comment, grade, ` Shot ${shot.number}, ${shot.outcome}. ${shot.comment}`);
    } else {
      say(comment, "No shots were fired.");
    }
    fill(chart, progressChart(players, side, shot?.number ?? 0));
  }

  function drawSide() {
    const player = players[side];
    if (!player) return;
    for (const [index, tab] of tabs.entries()) tab.setAttribute("aria-pressed", String(index === side));
    slider.max = String(Math.max(1, player.shots.length));
    fill(verdicts, ...player.verdicts.map(finding));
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
  const record = el("a", { href: recordUrl(id), download: true }, "Download the record");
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
