// Your games, and the standings.

import { api } from "./api.js";
import { el, localTime, notice } from "./dom.js";

/** @import { Listed, Table } from "./types" */

/** @param {Listed[]} listed */
export function gameList(listed) {
  const items = listed.map((game) => {
    const details = [game.rules, game.result, game.started && localTime(game.started)].filter(Boolean).join(" · ");
    const words = el("span", {}, el("strong", {}, game.pairing), el("small", {}, details));
    if (!game.ended && game.origin !== "browser") return el("li", {}, el("div", {}, words, "In the terminal"));
    const href = game.ended ? `/review/${game.id}` : `/g/${game.id}`;
    return el("li", {}, el("a", { href }, words, game.ended ? "Review" : "Continue"));
  });
  return el("ul", { class: "games" }, ...items);
}

export async function games() {
  /** @type {Listed[]} */
  const listed = await api("/games");
  const none = el("p", {}, "This browser has no games yet. ", el("a", { href: "/" }, "Start one."));
  notice("Your games", listed.length > 0 ? gameList(listed) : none);
}

/** @param {Table} table */
function drawTable({ title, headings, rows }) {
  const kinds = headings.map((heading) => (heading.startsWith(">") ? "number" : undefined));
  const head = headings.map((text, index) => el("th", { scope: "col", class: kinds[index] }, text.replace(">", "")));
  const body = rows.map((row) =>
    el(
      "tr",
      {},
      ...row.map((text, index) => (index ? el("td", { class: kinds[index] }, text) : el("th", { scope: "row" }, text))),
    ),
  );
  const table = el(
    "table",
    {},
    el("caption", {}, title),
    el("thead", {}, el("tr", {}, ...head)),
    el("tbody", {}, ...body),
  );
  return el("div", { class: "scrolls", role: "group", "aria-label": title, tabindex: 0 }, table);
}

export async function standings() {
  /** @type {Table[]} */
  const tables = await api("/standings");
  const note =
    tables.length > 0
      ? "A win scores 2 points and a tie 1. Assisted games do not count."
      : "No finished games count yet.";
  notice("Standings", ...tables.map(drawTable), el("p", { class: "quiet" }, note));
}
