// What a finished battle shows: the verdict, the review and rematch buttons, the record and the daily result.

import { api, errorMessage } from "../../host/api.js";
import { host } from "../../host/host.js";
import { dailyResults } from "../../lobby/daily-hunt.js";
import { button, el, setChildren, setText } from "../../ui/dom.js";
import { hrefFor } from "../../ui/navigation.js";

/** @import { FiringState, Verdict } from "../../types" */
/** @import { Layout } from "../layout.js" */

const VERDICTS = { won: "Victory", tied: "A tie", lost: "Defeat" };
/** Rematch appears where Fire was, so it is disabled for this long, in case of a press meant for Fire. */
const REMATCH_DELAY_MS = 1200;

/** @param {FiringState} state */
function rematchLabel(state) {
  if (state.rematch_offered) return "Join the rematch";
  if (state.rematch) return "Go to the rematch";
  return state.own ? "Rematch" : "Hunt again";
}

/**
 * Animates the verdict across the battle.
 * @param {HTMLElement} battle
 * @param {Verdict | null} verdict Null if the game was called off.
 */
export function stampVerdict(battle, verdict) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const text = verdict ? VERDICTS[verdict] : "Called off";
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

  const reviewLink = el("a", { class: "button", href: hrefFor(`/review/${id}`) }, "Review");
  const rematchButton = button("Rematch", () => layout.send({ type: "rematch" }), "primary");
  const buttons = el("div", { class: "row" }, reviewLink, rematchButton);
  const declineButton = button("Decline the rematch", declineRematch, "quiet");
  const daily = el("div");
  const record = el("span", { class: "quiet" }, host.recordLink(id, "Record of this game"));

  function declineRematch() {
    if (rematchId) api.decline(rematchId).catch((error) => layout.showError(errorMessage(error)));
  }

  return {
    buttons,
    extras: el("div", { class: "extras" }, declineButton, daily, record),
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
    async showDailyResult(state) {
      if (state.daily && state.result) setChildren(daily, await dailyResults(state.daily).catch(errorMessage));
    },
  };
}
