// What a game's link shows to someone who is not playing it yet, or cannot.

import { api, errorMessage } from "../host/api.js";
import { host } from "../host/host.js";
import { ownName, t } from "../language/words.js";
import { switchTo } from "../players/header.js";
import { nameField, withTypedName } from "../players/name-field.js";
import { recoveryForm } from "../players/sign-in-page.js";
import { button, el, rulesExplanation, setText, showTextPage } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { hrefFor, redirect, reload } from "../ui/navigation.js";

/** @import { About } from "../types" */

/** @param {string} [kind] */
function newGameLink(kind = "") {
  return el("a", { class: `button ${kind}`, href: hrefFor("/") }, t("button-new-game"));
}

/** @param {About} about */
function gameSummary({ rules, pace }) {
  return el("p", {}, el("strong", {}, ownName("rules", rules.name)), ` · ${rules.summary}`, pace && ` · ${pace}`);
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
  const label = about.notice ? t("seat-retake") : t("seat-accept");
  showTextPage(
    t("seat-invitation", { name: about.players[0] ?? "" }),
    about.notice && el("p", { class: "notice" }, about.notice),
    gameSummary(about),
    form(el("button", { class: "primary" }, label), accept, nameField(about.you)),
    about.you === null && recoveryForm(),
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
  const challenger = about.players.find((name) => name !== about.you) ?? "";
  const answers = [button(t("seat-accept"), accept, "primary"), button(t("seat-decline"), decline)];
  showTextPage(
    about.prequel ? t("seat-rematch", { name: challenger }) : t("seat-challenge", { name: challenger }),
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
  const playAsOwner =
    owner && button(t("button-play-as", { name: owner }), () => switchTo(owner).then(reload), "primary");
  if (!host.isServer) {
    const choices = el("div", { class: "row" }, playAsOwner, newGameLink());
    return showTextPage(t("seat-somebody-elses"), el("p", {}, t("seat-whose", { pairing: about.pairing })), choices);
  }
  if (about.over) {
    const review = el("a", { class: "button", href: hrefFor(`/review/${id}`) }, t("seat-see-review"));
    const words = t("seat-over-words", { pairing: about.pairing });
    return showTextPage(
      t("seat-over"),
      el("p", {}, words),
      el("div", { class: "row" }, playAsOwner, review, newGameLink()),
    );
  }
  const advice = owner ? t("seat-owner-here", { name: owner }) : t("seat-if-yours");
  showTextPage(
    t("seat-taken"),
    el("p", {}, `${t("seat-under-way", { pairing: about.pairing })} ${advice}`),
    el("div", { class: "row" }, playAsOwner, newGameLink(owner ? "" : "primary")),
  );
}

/** @param {string} why */
export function showCalledOff(why) {
  showTextPage(
    t("seat-off"),
    el("p", {}, why),
    el(
      "div",
      { class: "row" },
      newGameLink("primary"),
      el("a", { class: "button", href: hrefFor("/games") }, t("page-your-games")),
    ),
  );
}
