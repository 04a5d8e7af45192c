// The buttons of a battle in progress: Resign, Undo, Hint and Fire.

import { t } from "../../language/words.js";
import { button, el, setText } from "../../ui/dom.js";

/** @import { FiringState } from "../../types" */
/** @import { Aim } from "./aim.js" */

/** @param {Aim} aim */
function fireLabel({ pending, cells, state, rules }) {
  if (pending) return t("button-firing");
  if (state.due > 1) return t("button-fire-salvo", { chosen: cells.length, due: state.due });
  const [cell] = cells;
  return cell ? t("button-fire-at", { cell: rules.labels[rules.cells.indexOf(cell)] ?? cell }) : t("button-fire");
}

/** @param {Record<"resign" | "undo" | "toggleHints" | "fire", () => void>} actions */
export function battleControls({ resign, undo, toggleHints, fire }) {
  const undoButton = button(t("button-undo"), undo);
  const hintButton = button(t("button-hint"), toggleHints);
  const fireButton = button(t("button-fire"), fire, "primary fire");
  const element = el("div", { class: "row" }, button(t("button-resign"), resign), undoButton, hintButton, fireButton);
  return {
    element,
    /**
     * @param {FiringState} state
     * @param {Aim} aim
     * @param {boolean} showsHints
     */
    draw(state, aim, showsHints) {
      element.hidden = state.result !== null;
      hintButton.hidden = !state.can_assist;
      hintButton.setAttribute("aria-pressed", String(showsHints));
      undoButton.hidden = !state.can_assist;
      undoButton.disabled = !state.can_undo;
      fireButton.setAttribute("aria-disabled", String(!aim.canFire()));
      setText(fireButton, fireLabel(aim));
    },
  };
}
