// Your games, and the standings.

import { api } from "./api.js";
import { el, localTime, notice } from "./dom.js";
import { table } from "./table.js";

/** @import { ListedGame, StandingsTable } from "./types" */

/** @param {ListedGame} game */
function gameItem(game) {
  const details = [game.rules, game.result];
  if (game.started) details.push(localTime(game.started));
  const words = el("span", {}, el("strong", {}, game.pairing), el("small", {}, details.join(" · ")));
  if (game.ended) return el("a", { href: `/review/${game.id}` }, words, "Review");
  if (game.origin === "browser") return el("a", { href: `/g/${game.id}` }, words, "Continue");
  return el("div", {}, words, "In the terminal");
}

/** @param {ListedGame[]} games */
export function gameList(games) {
  return el("ul", { class: "games" }, ...games.map((game) => el("li", {}, gameItem(game))));
}

export async function games() {
  const listed = await api.games();
  const none = el("p", {}, "This browser has no games yet. ", el("a", { href: "/" }, "Start one."));
  const progress = el("a", { class: "button", href: "/progress" }, "Your progress");
  notice("Your games", listed.length > 0 && progress, listed.length > 0 ? gameList(listed) : none);
}

/** @param {StandingsTable} standings */
function drawTable(standings) {
  const { title, rows, first, pages } = standings;
  return table(standings, { caption: pages > 1 ? `${title}, places ${first} to ${first + rows.length - 1}` : title });
}

/**
 * @param {number} page
 * @param {number} pages
 */
function pager(page, pages) {
  /** @type {(text: string, to: number) => HTMLElement} */
  const link = (text, to) => el("a", { class: "button", href: `/standings?page=${to}` }, text);
  return el(
    "nav",
    { class: "row", "aria-label": "Pages" },
    page > 1 && link("Previous", page - 1),
    el("span", {}, `Page ${page} of ${pages}`),
    page < pages && link("Next", page + 1),
  );
}

export async function standings() {
  const asked = Number(new URLSearchParams(location.search).get("page"));
  const page = Number.isSafeInteger(asked) && asked > 1 ? asked : 1;
  const tables = await api.standings(page);
  if (tables.length === 0 && page > 1) return location.replace("/standings");
  const pages = Math.max(1, ...tables.map((table) => table.pages));
  const note =
    tables.length > 0
      ? "A win scores 2 points and a tie 1. Assisted games do not count."
      : "No finished games count yet.";
  notice("Standings", ...tables.map(drawTable), pages > 1 && pager(page, pages), el("p", { class: "quiet" }, note));
}
