// What a finished battle shows: the verdict, the review and rematch buttons, the record and the ratings or the daily result.

import { api, errorMessage } from "../../host/api.js";
import { host } from "../../host/host.js";
import { t } from "../../language/words.js";
import { dailyResults } from "../../lobby/daily-hunt.js";
import { button, el, setChildren, setText } from "../../ui/dom.js";
import { hrefFor } from "../../ui/navigation.js";

/** @import { FiringState, Verdict } from "../../types" */
/** @import { Layout } from "../layout.js" */

/** Rematch appears where Fire was, so it is disabled for this long, in case of a press meant for Fire. */
const REMATCH_DELAY_MS = 1200;

/** @param {FiringState} state */
function rematchLabel(state) {
  if (state.rematch_offered) return t("button-join-rematch");
  if (state.rematch) return t("button-go-to-rematch");
  return state.own ? t("button-rematch") : t("button-hunt-again");
}

/**
 * Animates the verdict across the battle.
 * @param {HTMLElement} battle
 * @param {Verdict | null} verdict Null if the game was called off.
 */
export function stampVerdict(battle, verdict) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const words = { won: t("verdict-won"), tied: t("verdict-tied"), lost: t("verdict-lost") };
  const text = verdict ? words[verdict] : t("battle-called-off");
  const stamp = el("div", { class: "stamp", "aria-hidden": "true", animationend: () => stamp.remove() }, text);
  battle.append(stamp);
}

/**
 * @param {string} id
 * @param {Layout} layout
 */
export function resultPanel(id, layout) {
  /** @type {string | null} */
  let rematchId = null;

  const reviewLink = el("a", { class: "button", href: hrefFor(`/review/${id}`) }, t("button-review"));
  const rematchButton = button(t("button-rematch"), () => layout.send({ type: "rematch" }), "primary");
  const buttons = el("div", { class: "row" }, reviewLink, rematchButton);
  const declineButton = button(t("button-decline-rematch"), declineRematch, "quiet");
  const standing = el("div");
  const record = el("span", { class: "quiet" }, host.recordLink(id, t("button-record")));

  function declineRematch() {
    if (rematchId) api.decline(rematchId).catch((error) => layout.showError(errorMessage(error)));
  }

  return {
    buttons,
    extras: el("div", { class: "extras" }, declineButton, standing, record),
    /** @param {FiringState} state */
    draw(state) {
      rematchId = state.rematch;
      buttons.hidden = state.result === null;
      record.hidden = state.result === null;
      declineButton.hidden = !state.rematch_offered;
      setText(rematchButton, rematchLabel(state));
    },
    delayRematch() {
      rematchButton.disabled = true;
      setTimeout(() => {
        rematchButton.disabled = false;
      }, REMATCH_DELAY_MS);
    },
    /** @param {FiringState} state */
    async showStanding(state) {
      if (state.with_anyone && state.result)
        setChildren(standing, await api.about(id).then(({ ratings }) => ratings, errorMessage));
      if (state.daily && state.result) setChildren(standing, await dailyResults(state.daily).catch(errorMessage));
    },
  };
}
