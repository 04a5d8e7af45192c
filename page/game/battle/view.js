// The battle's elements, and drawing one step of the playback on them.

import { t } from "../../language/words.js";
import { el, hasKeyboard } from "../../ui/dom.js";
import { letterOf } from "../../ui/keys.js";
import { handOverMessage } from "../shared-device.js";
import { boardPanel } from "./board-panel.js";
import { BETWEEN_SALVO_SHOTS_MS } from "./playback.js";
import { shotLog } from "./shot-log.js";

/** @import { Choose } from "../../board/board.js" */
/** @import { RulesSheet, HintMessage } from "../../types" */
/** @import { Layout } from "../layout.js" */
/** @import { Step } from "./playback.js" */

/**
 * Whose turn it is on a shared device; otherwise the keys, until the player's first shot.
 * @param {Step} step
 */
function guidance({ state, shots }) {
  if (state.shared) return handOverMessage(state, shots);
  const hasFired = shots.some((shot) => shot.seat === state.seat);
  if (!hasKeyboard() || state.due === 0 || hasFired) return "";
  return state.due > 1 ? t("battle-salvo-keys") : t("battle-keys");
}

/**
 * @param {RulesSheet} rules
 * @param {Layout} layout
 * @param {object} parts
 * @param {boolean} parts.hasOwnBoard False in a solo hunt.
 * @param {HTMLElement[]} parts.buttonRows
 * @param {HTMLElement} parts.extras
 * @param {Choose} parts.choose
 * @param {() => void} parts.fire
 */
export function battleView(rules, layout, { hasOwnBoard, buttonRows, extras, choose, fire }) {
  const target = boardPanel(rules, "target", choose);
  const own = hasOwnBoard ? boardPanel(rules, "own") : null;
  const log = shotLog();
  const element = el(
    "div",
    { class: own ? "battle" : "battle alone" },
    target.board,
    el("div", { class: "controls" }, ...buttonRows),
    el("div", { class: "side" }, own?.board, layout.messages),
    extras,
    el("section", { class: "damages", "aria-label": t("battle-fleets") }, target.damage, own?.damage),
    log.element,
  );
  target.board.addEventListener("keydown", (event) => {
    if (letterOf(event) === "f") fire();
  });

  /**
   * @param {Step} step
   * @param {string[]} aimed
   * @param {HintMessage | null} hint
   */
  function drawStep(step, aimed, hint) {
    const { state, shots, fresh } = step;
    const landing = new Map(fresh.map((shot, index) => [shot.cell, index * BETWEEN_SALVO_SHOTS_MS]));
    target.draw(state.target, { aimed, landing, odds: hint?.odds, starred: hint?.best });
    if (state.own) own?.draw(state.own, { landing });
    if (state.shared && state.opponent) {
      target.showOwner(state.opponent.name);
      own?.showOwner(state.you);
    }
    layout.showSupplies(state.own?.supplies ?? "");
    log.draw(state, shots);
    layout.showMessage(state.result?.lines.join(" ") ?? state.news);
    layout.showAdvice(hint?.words ?? guidance(step));
  }

  return { element, drawStep, focus: target.focus };
}
