// The ways into a game: choosing one, accepting an invitation, and signing in by link.

import { api } from "./api.js";
import { dailyButton } from "./daily.js";
import { el, notice, rulesInWords, show } from "./dom.js";
import { form, nameField } from "./form.js";
import { gameList } from "./lists.js";
import { newGameForm } from "./new-game.js";
import { ownRules } from "./own-rules.js";
import { silhouette } from "./ship.js";

/** @import { About } from "./types" */

const UNFINISHED_SHOWN = 3;

export async function lobby() {
  const [offer, games] = await Promise.all([api.lobby(), api.games()]);
  const unfinished = games.filter((game) => !game.ended && game.origin === "browser").slice(0, UNFINISHED_SHOWN);
  const words = el(
    "div",
    {},
    el("h1", {}, "Find the fleet."),
    el("p", {}, "No account, no waiting, and every shot is saved."),
    dailyButton("Today's hunt", { showsResult: true }),
  );
  show(
    "New game",
    el(
      "div",
      { class: "lobby" },
      el("div", { class: "hero" }, words, silhouette()),
      unfinished.length > 0 && el("section", {}, el("h2", {}, "Unfinished"), gameList(unfinished)),
      newGameForm(offer, ownRules()),
    ),
  );
}

/**
 * @param {string} id
 * @param {About} about
 */
export function invited(id, about) {
  /** @param {import("./types").Accept} guest */
  async function accept(guest) {
    await api.accept(id, guest);
    location.reload();
  }
  notice(
    `${about.players[0]} invites you to play`,
    el("p", {}, el("strong", {}, about.rules.name), ` · ${about.rules.summary}`),
    form(el("button", { class: "primary" }, "Accept and place your fleet"), accept, nameField(about.you)),
    rulesInWords(about.rules),
  );
}

/** @param {string} secret */
export async function signIn(secret) {
  const [{ name }, { you }] = await Promise.all([api.link(secret), api.lobby()]);
  const instead = you && you !== name ? ` It will stop being ${you}.` : "";
  async function useLink() {
    await api.useLink(secret);
    location.replace("/");
  }
  notice(
    `Play as ${name}`,
    el("p", {}, `This link works once, and lets this browser be ${name}, with their games and standings.${instead}`),
    form(el("button", { class: "primary" }, `Continue as ${name}`), useLink),
  );
}
