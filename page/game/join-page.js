// What a game's link shows to someone who is not playing it yet, or cannot.

import { api, errorMessage } from "../host/api.js";
import { host } from "../host/host.js";
import { switchTo } from "../players/header.js";
import { nameField, withTypedName } from "../players/name-field.js";
import { button, el, rulesExplanation, setText, showTextPage } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { hrefFor, redirect, reload } from "../ui/navigation.js";

/** @import { About } from "../types" */

/** @param {string} [kind] */
function newGameLink(kind = "") {
  return el("a", { class: `button ${kind}`, href: hrefFor("/") }, "Start a new game");
}

/** @param {About} about */
function gameSummary({ rules, pace }) {
  return el("p", {}, el("strong", {}, rules.name), ` · ${rules.summary}`, pace && ` · ${pace}`);
}

/**
 * @param {string} id
 * @param {About} about
 */
export function showInvitation(id, about) {
  /** @param {Record<string, string>} values */
  async function accept({ name }) {
    await withTypedName(name, (who) => api.accept(id, who));
    reload();
  }
  const label = about.notice ? "Take the seat again" : "Accept and place your fleet";
  showTextPage(
    `${about.players[0]} invites you to play`,
    about.notice && el("p", { class: "notice" }, about.notice),
    gameSummary(about),
    form(el("button", { class: "primary" }, label), accept, nameField(about.you)),
    rulesExplanation(about.rules),
  );
}

/**
 * @param {string} id
 * @param {About} about
 * @param {() => void} accept
 */
export function showChallenge(id, about, accept) {
  const refusal = el("p", { class: "refusal", role: "alert" });
  async function decline() {
    try {
      await api.decline(id);
      redirect(about.prequel ? `/g/${about.prequel}` : "/games");
    } catch (error) {
      setText(refusal, errorMessage(error));
    }
  }
  const challenger = about.players.find((name) => name !== about.you);
  const answers = [button("Accept and place your fleet", accept, "primary"), button("Decline", decline)];
  showTextPage(
    about.prequel ? `${challenger} offers a rematch` : `${challenger} challenges you`,
    gameSummary(about),
    el("div", { class: "row" }, ...answers),
    refusal,
    rulesExplanation(about.rules),
  );
}

/**
 * @param {string} id
 * @param {About} about
 */
export async function showNoSeat(id, about) {
  const { others } = await api.you();
  const owner = about.players.find((player) => others.includes(player));
  const playAsOwner = owner && button(`Play as ${owner}`, () => switchTo(owner).then(reload), "primary");
  if (!host.isServer) {
    const choices = el("div", { class: "row" }, playAsOwner, newGameLink());
    return showTextPage("Somebody else's game", el("p", {}, `This is the game of ${about.pairing}.`), choices);
  }
  if (about.over) {
    const review = el("a", { class: "button", href: hrefFor(`/review/${id}`) }, "See how it went");
    const words = `This link was for ${about.pairing}, and they have finished. A link seats only the first to accept it.`;
    return showTextPage(
      "That game is over",
      el("p", {}, words),
      el("div", { class: "row" }, playAsOwner, review, newGameLink()),
    );
  }
  const advice = owner
    ? `${owner} plays in this browser.`
    : 'If a seat is yours, choose your name at the top of the page where you play, and then "Add a device".';
  showTextPage(
    "Both seats are taken",
    el("p", {}, `${about.pairing} is under way. ${advice}`),
    el("div", { class: "row" }, playAsOwner, newGameLink(owner ? "" : "primary")),
  );
}

/** @param {string} why */
export function showCalledOff(why) {
  showTextPage(
    "This game is off",
    el("p", {}, why),
    el(
      "div",
      { class: "row" },
      newGameLink("primary"),
      el("a", { class: "button", href: hrefFor("/games") }, "Your games"),
    ),
  );
}
