// The Games page, which lists the player's games.

import { api } from "../host/api.js";
import { host } from "../host/host.js";
import { t } from "../language/words.js";
import { el, showTextPage } from "../ui/dom.js";
import { hrefFor, redirect } from "../ui/navigation.js";
import { gameList, watchGames } from "./game-list.js";
import { askedPage, pager } from "./pager.js";
import { gameRemoval } from "./remove-game.js";

/** @import { GamesPage } from "../types" */

/** What an empty list says. The device may have other players' games, such as those that were just imported. */
async function noGames() {
  const you = await api.you();
  const start = el("a", { href: hrefFor("/") }, t("page-start-one"));
  if (you.others.every((name) => you.unused.includes(name))) return el("p", {}, t("list-empty"), " ", start);
  const whose = you.name ? t("list-others", { name: you.name }) : t("list-others-nameless");
  return el("p", {}, whose, " ", start);
}

/**
 * @param {GamesPage} answer
 * @param {number} page
 * @param {() => Promise<void>} refresh
 */
async function drawGames({ games, more, notices, unreadable }, page, refresh) {
  if (games.length === 0 && page > 1) return redirect("/games");
  const removal = gameRemoval(refresh);
  const list = games.length > 0 ? [gameList(games, removal.buttonFor), pager(page, { more })] : [await noGames()];
  showTextPage(
    t("page-your-games"),
    games.length > 0 && el("a", { class: "button", href: hrefFor("/progress") }, t("page-your-progress")),
    ...notices.map((words) => el("p", { class: "notice" }, words)),
    removal.refusal,
    ...list,
    removal.unreadableSection(unreadable),
    ...host.gamesPageExtras(refresh),
  );
}

export async function gamesPage() {
  const page = askedPage();
  /** @type {() => Promise<void>} */
  const refresh = await watchGames(
    () => api.games(page),
    (answer) => drawGames(answer, page, () => refresh()),
  );
}
