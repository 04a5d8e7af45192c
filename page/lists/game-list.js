// A list of games, as the front page and the Games page show it.

import { localTime, ownName, t } from "../language/words.js";
import { el } from "../ui/dom.js";
import { hrefFor, pageSignal } from "../ui/navigation.js";

/** @import { ListedGame } from "../types" */
/** @import { Child } from "../ui/dom.js" */

/** @param {ListedGame} game */
function gameItem(game) {
  const details = [
    game.which_try ?? ownName("rules", game.rules),
    game.result,
    game.started && localTime(game.started),
  ];
  const words = el(
    "span",
    {},
    el("strong", {}, game.pairing),
    el("small", {}, details.filter(Boolean).join(" · ")),
    game.time && el("small", { class: "time-left" }, game.time),
  );
  if (game.ended) return el("a", { href: hrefFor(`/review/${game.id}`) }, words, el("span", {}, t("button-review")));
  const href = hrefFor(`/g/${game.id}`);
  if (!game.yours && !game.claimable) return el("a", { href }, words, el("span", {}, t("button-continue")));
  const verb = game.invited ? t("button-answer") : t("button-play");
  return el("a", { href, class: "yours" }, words, el("b", {}, game.claimable ? t("button-decide") : verb));
}

/**
 * @param {ListedGame[]} games
 * @param {(game: ListedGame) => Child} [action] A button to show beside a game.
 */
export function gameList(games, action) {
  return el("ul", { class: "games" }, ...games.map((game) => el("li", {}, gameItem(game), action?.(game))));
}

/**
 * Draws some games now, and again whenever they have changed. A failed redraw leaves the page as it is.
 * @template T
 * @param {() => Promise<T>} fetchGames
 * @param {(games: T) => void | Promise<void>} draw
 * @returns {Promise<() => Promise<void>>} A function that draws them again at once.
 */
export async function watchGames(fetchGames, draw) {
  const signal = pageSignal();
  let drawn = "";
  async function refresh() {
    const games = await fetchGames();
    const described = JSON.stringify(games);
    if (described === drawn || signal.aborted) return;
    drawn = described;
    await draw(games);
  }
  await refresh();
  addEventListener("refresh", () => document.hidden || refresh().catch(() => {}), { signal });
  return () => {
    drawn = "";
    return refresh();
  };
}
