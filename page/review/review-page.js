// The review of a finished game. The address keeps the place, and Back leads from trying again to the review.

import { api } from "../host/api.js";
import { host } from "../host/host.js";
import { localTime, ownName, t } from "../language/words.js";
import { lineChart } from "../ui/chart.js";
import { button, el, setChildren, showPage, showTextPage } from "../ui/dom.js";
import {
  currentRoute,
  hrefFor,
  pageSignal,
  pushAddressFields,
  repeatOnPage,
  setAddressFields,
} from "../ui/navigation.js";
import { table } from "../ui/table.js";
import { retryPanel } from "./retry.js";
import { stepper } from "./stepper.js";

/** @import { Finding, ReviewPage } from "../types" */
/** @typedef {{ side: number, step: number, retry?: number }} Place */

const POLL_MS = 500;

/** @param {Finding} found */
function finding({ title, figure, words }) {
  return el("div", {}, el("dt", {}, title), el("dd", {}, figure), el("dd", {}, words));
}

/** @param {string} id */
async function waitForReview(id) {
  const meter = el("progress", { max: 100, value: 0, "aria-label": t("replay-measured") });
  showTextPage(t("button-review"), el("p", {}, t("replay-measuring")), meter);
  const stopPolling = repeatOnPage(async () => {
    const { percent } = await api.reviewProgress(id).catch(() => ({ percent: 0 }));
    meter.value = Math.max(meter.value, percent);
  }, POLL_MS);
  try {
    return await api.review(id);
  } finally {
    stopPolling();
  }
}

/**
 * @param {ReviewPage} page
 * @param {number} ownSide
 * @returns {Place}
 */
function placeInAddress(page, ownSide) {
  const { fields } = currentRoute();
  /** @type {(name: string, among: unknown[] | undefined) => number | undefined} */
  const index = (name, among) => (among?.[Number(fields.get(name)) - 1] ? Number(fields.get(name)) - 1 : undefined);
  const side = index("side", page.sides) ?? Math.max(0, ownSide);
  const { moves, retries } = page.sides[side] ?? {};
  return { side, step: (index("move", moves) ?? -1) + 1, retry: index("retry", retries) };
}

/** @param {Place} place */
function fieldsOf({ side, step, retry }) {
  const fields = new URLSearchParams({ side: String(side + 1) });
  if (step > 0) fields.set("move", String(step));
  if (retry !== undefined) fields.set("retry", String(retry + 1));
  return fields;
}

/**
 * @param {ReviewPage} page
 * @param {Place} place
 */
function raceChart({ players, sides }, { side, step }) {
  const { race = [], moves = [] } = sides[side] ?? {};
  const dots = race.flatMap((point, index) => (moves[index]?.has_mistake ? [{ point, kind: "mistake" }] : []));
  const shots = Math.max(...players.map((player) => player.shots.length));
  return lineChart({
    title: t("shots-still-needed"),
    curves: sides.map((each, index) => ({ name: ownName("player", players[index]?.name ?? ""), points: each.race })),
    ends: ["", t("replay-last-shot", { number: shots })],
    dots: [...dots, { point: race.at(step - 1) ?? [0, 0], kind: "shown" }],
    mistakes: t("replay-mistake"),
  });
}

/** @param {string} id */
export async function reviewPage(id) {
  const [page, { you }] = await Promise.all([waitForReview(id), api.lobby()]);
  const { rules, players, sides } = page;
  const ownSide = players.findIndex(({ name }) => name === you);
  const isReturning = currentRoute().fields.has("side");
  let place = placeInAddress(page, ownSide);
  /** Whether the entry before this one in the browser's history is the review. */
  let hasReviewBehind = false;

  const steps = stepper(page, step);
  const position = el("div", { class: "position" });
  const lead = el("div", { class: "lead" });
  const chart = el("div");
  const details = el("div", { class: "notes" });
  const tabs = players.map(({ name }, side) => button(ownName("player", name), () => go({ side, step: 0 })));

  /** @param {number} to */
  function step(to) {
    if (to < 0 || to > (sides[place.side]?.moves.length ?? 0)) return;
    place = { side: place.side, step: to };
    setAddressFields(fieldsOf(place));
    drawStep();
  }

  /** @param {Place} next */
  function go(next) {
    const startsTrying = place.retry === undefined && next.retry !== undefined;
    if (startsTrying) pushAddressFields(fieldsOf(next));
    else setAddressFields(fieldsOf(next));
    hasReviewBehind = startsTrying || (hasReviewBehind && next.retry !== undefined);
    show(next);
  }

  /** @param {number | undefined} retry */
  function tryAgain(retry) {
    if (retry === undefined && hasReviewBehind) history.back();
    else go({ ...place, retry });
  }

  /** @param {Place} next */
  function show(next) {
    const isOtherSide = next.side !== place.side;
    place = next;
    if (isOtherSide) drawSide();
    const shown = drawPosition();
    if (isOtherSide) return;
    position.scrollIntoView({ block: "start" });
    shown.focus();
  }

  function drawPosition() {
    const side = sides[place.side];
    const retrying = side && place.retry !== undefined ? retryPanel(rules, side, place.retry, tryAgain) : undefined;
    const shown = retrying ?? steps;
    setChildren(position, shown.element);
    // The list of shots names the better cells.
    details.hidden = retrying !== undefined;
    drawStep();
    return shown;
  }

  function drawStep() {
    steps.draw(place.side, place.step);
    setChildren(chart, raceChart(page, place));
  }

  function drawSide() {
    const { side } = place;
    const [player, reviewed] = [players[side], sides[side]];
    if (!player || !reviewed) return;
    for (const [index, tab] of tabs.entries()) tab.setAttribute("aria-pressed", String(index === side));

    const jumps = reviewed.retries.map(({ made }, index) =>
      button(t("lesson-shot", { number: player.costliest[index] ?? 0 }), () => go({ side, step: made + 1 })),
    );
    setChildren(
      lead,
      el("p", { class: "summary" }, side === ownSide ? reviewed.own_summary : player.summary),
      reviewed.tip && el("p", {}, reviewed.tip),
      jumps.length > 0 && button(t("replay-try-costliest"), () => tryAgain(0), "primary"),
    );
    const choose = (/** @type {number} */ shot) =>
      go({ side, step: reviewed.moves.findLastIndex((move) => move.fired_before <= shot) + 1 });
    setChildren(
      details,
      jumps.length > 0 && el("section", {}, el("h2", {}, t("replay-costliest")), el("div", { class: "row" }, ...jumps)),
      el("dl", { class: "verdicts" }, ...player.verdicts.map(finding)),
      chart,
      el("details", { class: "shots" }, el("summary", {}, t("replay-every-shot")), table(reviewed.list, { choose })),
      el("p", { class: "quiet" }, page.caveats.join(" ")),
      el(
        "div",
        { class: "row" },
        el("a", { class: "button", href: hrefFor("/progress") }, t("page-your-progress")),
        host.recordLink(id, t("replay-download")),
      ),
    );
  }

  function followHistory() {
    hasReviewBehind = false;
    show(placeInAddress(page, ownSide));
  }

  drawSide();
  drawPosition();
  addEventListener("popstate", followHistory, { signal: pageSignal() });
  const story = el("p", { class: "quiet" }, `${page.story.join(" ")} ${localTime(page.started)}`);
  const verdict = el("div", { class: "notes verdict" }, tabs.length > 1 && el("div", { class: "row" }, ...tabs), lead);
  const headline = el("div", { class: "headline" }, el("h1", {}, page.result), story);
  showPage(t("button-review"), headline, el("div", { class: "review" }, verdict, position, details));
  if (isReturning) position.scrollIntoView({ block: "nearest" });
}
