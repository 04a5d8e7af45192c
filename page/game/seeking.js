// Waiting for anyone, with the offer of the computer after a while.

import { api, errorMessage } from "../host/api.js";
import { t } from "../language/words.js";
import { button, el, setText } from "../ui/dom.js";

/** @import { PlacingState } from "../types" */

const PATIENCE_MS = 30_000;

/**
 * @param {string} rules The rule set's stored name.
 * @param {(next: string) => void} leaveFor Gives the seat up, and then goes to a path.
 */
export function seekingPanel(rules, leaveFor) {
  const words = el("p", { role: "status" }, t("anyone-looking"));
  const computer = button(t("form-play-computer"), playComputer);
  const waiting = el("div", {}, words, computer);
  const element = el("div", { class: "link-slot" }, waiting, el("p", { class: "quiet" }, t("anyone-terms")));
  computer.hidden = true;
  setTimeout(() => {
    setText(words, t("anyone-nobody-yet"));
    computer.hidden = false;
  }, PATIENCE_MS);

  async function playComputer() {
    try {
      const { id } = await api.create({ rules });
      leaveFor(`/g/${id}`);
    } catch (error) {
      setText(words, errorMessage(error));
    }
  }

  return {
    element,
    /** @param {PlacingState} state */
    update(state) {
      element.hidden = !state.with_anyone;
      waiting.hidden = state.opponent !== null;
    },
  };
}
