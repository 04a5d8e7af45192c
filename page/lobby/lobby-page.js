// The front page, where a game is chosen.

import { shipFromSide } from "../board/ship-drawings.js";
import { api } from "../host/api.js";
import { gameList, watchGames } from "../lists/game-list.js";
import { ownRules } from "../rules/own-rules.js";
import { button, el, setChildren, showPage } from "../ui/dom.js";
import { currentRoute, hrefFor } from "../ui/navigation.js";
import { newGameForm } from "./new-game-form.js";

const UNFINISHED_SHOWN = 3;

export async function lobbyPage() {
  const unfinished = el("section");
  /** @param {import("../types").GamesPage} page */
  function listUnfinished({ games }) {
    const shown = games.filter((game) => !game.ended).slice(0, UNFINISHED_SHOWN);
    unfinished.hidden = shown.length === 0;
    setChildren(unfinished, el("h2", {}, "Unfinished"), gameList(shown));
  }
  const [lobby] = await Promise.all([api.lobby(), watchGames(() => api.games(1), listUnfinished)]);
  const newGame = newGameForm(lobby, ownRules());
  /** @param {string} selector A phone shows only the first few choices. */
  function reveal(selector) {
    const choice = /** @type {HTMLInputElement} */ (newGame.querySelector(selector));
    choice.scrollIntoView({ block: "center" });
    choice.focus();
  }
  const toOpponents = button("Choose a level, or a friend", () => reveal("[name=opponent]:checked"), "quiet opponents");
  const words = el(
    "div",
    {},
    el("h1", {}, "Find the fleet."),
    el("p", {}, "No account, no waiting", el("span", { class: "when-saving" }, ", and every shot is saved"), "."),
    el(
      "div",
      { class: "row" },
      el("a", { class: "button", href: hrefFor("/daily") }, "Today's hunt"),
      lobby.you && el("a", { href: hrefFor("/progress") }, "Your progress"),
    ),
    toOpponents,
  );
  const hero = el("div", { class: "hero" }, words, shipFromSide());
  showPage("New game", el("div", { class: "lobby" }, hero, unfinished, newGame));
  if (currentRoute().fields.has("made")) reveal("[name=rules]:checked");
}
