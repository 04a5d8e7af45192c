// The front page, where a game is chosen.

import { shipFromSide } from "../board/ship-drawings.js";
import { api } from "../host/api.js";
import { host } from "../host/host.js";
import { languagePicker } from "../language/picker.js";
import { t } from "../language/words.js";
import { gameList, watchGames } from "../lists/game-list.js";
import { ownRulesInLanguage, renameOwnRulesApartFrom } from "../rules/own-rules.js";
import { button, el, setChildren, showPage } from "../ui/dom.js";
import { currentRoute, hrefFor } from "../ui/navigation.js";
import { newGameForm, playAnyone } from "./new-game-form.js";

const UNFINISHED_SHOWN = 3;

export async function lobbyPage() {
  const unfinished = el("section");
  const waiting = el("div", { class: "row seekers" });
  /** @param {import("../types").GamesPage} page */
  function listUnfinished({ games, seekers }) {
    setChildren(waiting, ...seekers.map((seeker) => button(seeker.words, () => playAnyone(newGame, lobby, seeker))));
    const shown = games.filter((game) => !game.ended).slice(0, UNFINISHED_SHOWN);
    unfinished.hidden = shown.length === 0;
    setChildren(unfinished, el("h2", {}, t("lobby-unfinished")), gameList(shown));
  }
  const [lobby] = await Promise.all([api.lobby(), watchGames(() => api.games(1), listUnfinished)]);
  renameOwnRulesApartFrom(lobby.rules);
  const newGame = newGameForm(lobby, await ownRulesInLanguage());
  /** @param {string} selector A phone shows only the first few choices. */
  function reveal(selector) {
    const choice = /** @type {HTMLInputElement} */ (newGame.querySelector(selector));
    choice.scrollIntoView({ block: "center" });
    choice.focus();
  }
  const toOpponents = button(t("lobby-opponents"), () => reveal("[name=opponent]:checked"), "quiet opponents");
  const words = el(
    "div",
    { class: "words" },
    el("h1", {}, t("lobby-headline")),
    el("p", {}, t("lobby-promise"), " ", el("span", { class: "when-saving" }, t("lobby-saved"))),
  );
  const shortcuts = el(
    "div",
    { class: "row" },
    el("a", { class: "button", href: hrefFor("/daily") }, t("lobby-daily")),
    host.isServer && button(t("form-play-anyone"), () => playAnyone(newGame, lobby)),
    lobby.you && el("a", { href: hrefFor("/progress") }, t("page-your-progress")),
    toOpponents,
  );
  const beside = el("div", { class: "beside" }, languagePicker(), shipFromSide());
  const hero = el("div", { class: "hero" }, words, beside, shortcuts);
  showPage(t("page-new-game"), el("div", { class: "lobby" }, hero, waiting, unfinished, newGame));
  if (currentRoute().fields.has("made")) reveal("[name=rules]:checked");
}
