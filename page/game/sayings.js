// The set phrases that players who are apart send each other.

import { t } from "../language/words.js";
import { button, el, setChildren, setText } from "../ui/dom.js";
import { readLocal, writeLocal } from "../ui/local-storage.js";

/** @import { OfferedSaying, TableRequest } from "../types" */

const MUTED = "muted";
const SHOWN_MS = 8000;

/** @param {(request: TableRequest) => void} send */
export function sayings(send) {
  let isMuted = readLocal(MUTED, false);
  let timer = 0;
  const latest = el("p", { class: "said" });
  const choices = el("div", { class: "row" });
  const mute = el("input", { type: "checkbox", checked: isMuted, change: toggleMuting });
  const muting = el("label", { class: "choice" }, mute, t("say-mute"));
  const panel = el(
    "details",
    { class: "sayings", hidden: true },
    el("summary", {}, t("say-something")),
    choices,
    muting,
  );

  function toggleMuting() {
    isMuted = mute.checked;
    writeLocal(MUTED, isMuted);
    setText(latest, "");
  }

  /**
   * @param {string} name
   * @param {string} words
   */
  function show(name, words) {
    setText(latest, t("said", { name, words }));
    clearTimeout(timer);
    timer = setTimeout(() => setText(latest, ""), SHOWN_MS);
  }

  return {
    panel,
    latest,
    /** @param {OfferedSaying[]} offered */
    offer(offered) {
      setChildren(choices, ...offered.map(({ id, text }) => button(text, () => send({ type: "say", phrase: id }))));
    },
    /** @param {import("../types").State} state */
    update(state) {
      panel.hidden = state.allowance === null || state.opponent === null;
    },
    /**
     * @param {string} name
     * @param {string} words
     */
    hear(name, words) {
      if (!isMuted) show(name, words);
    },
    confirm: show,
  };
}
