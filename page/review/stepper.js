// Stepping through one player's moves. Step 0 is the game as it ended, which gives no better cell away.

import { t } from "../language/words.js";
import { button, el, setChildren, setText } from "../ui/dom.js";
import { allowRepeats } from "../ui/double-press.js";
import { position } from "./position.js";

/** @import { ReviewPage } from "../types" */

/**
 * @param {ReviewPage} page
 * @param {(step: number) => void} go
 */
export function stepper({ rules, players, sides }, go) {
  let [side, step] = [0, 0];
  /** @type {"odds" | "fleet" | undefined} */
  let overlay;

  const shown = position(rules, t("replay-board"));
  const title = el("h2");
  const slider = el("input", {
    type: "range",
    min: 0,
    "aria-label": t("column-shot"),
    input: () => go(slider.valueAsNumber),
  });
  const comment = el("p", { class: "message", role: "status" });
  const odds = button(t("button-show-odds"), () => toggle("odds"));
  const fleet = button(t("replay-show-fleet"), () => toggle("fleet"));
  const overlays = el("div", { class: "row" }, odds, fleet);
  const steps = el(
    "div",
    { class: "row steps" },
    allowRepeats(button(t("button-previous"), () => go(step - 1))),
    slider,
    allowRepeats(button(t("button-next"), () => go(step + 1))),
  );

  /** @param {"odds" | "fleet"} wanted */
  function toggle(wanted) {
    overlay = overlay === wanted ? undefined : wanted;
    draw(side, step);
  }

  /**
   * @param {number} newSide
   * @param {number} newStep
   */
  function draw(newSide, newStep) {
    [side, step] = [newSide, newStep];
    const [player, reviewed] = [players[side], sides[side]];
    if (!player || !reviewed) return;
    const move = reviewed.moves[step - 1];
    slider.max = String(reviewed.moves.length);
    slider.value = String(step);
    overlays.hidden = !move;
    odds.setAttribute("aria-pressed", String(overlay === "odds"));
    fleet.setAttribute("aria-pressed", String(overlay === "fleet"));
    setText(title, move?.title ?? t("replay-at-the-end"));
    if (!move) {
      shown.draw(reviewed.waters, {});
      return setText(comment, reviewed.moves.length > 0 ? t("replay-press-next") : "");
    }
    const picture = {
      aimed: move.cells,
      starred: move.better ? [move.better] : [],
      ...(overlay === "odds" && { odds: player.shots[move.fired_before]?.heat }),
      ...(overlay === "fleet" && { ships: player.target.map((ship) => ({ ...ship, sunk: false })) }),
    };
    shown.draw(move.waters, picture, move.drawing);
    const grade = el("strong", { "data-grade": move.grade }, move.grade_name);
    setChildren(
      comment,
      grade,
      ` ${move.comment} `,
      el("span", { class: "quiet" }, `(${move.title}: ${move.answers})`),
    );
  }

  const controls = el("div", { class: "controls" }, steps, comment, shown.notes, overlays);
  return { element: el("div", {}, title, shown.board, controls), draw, focus: shown.focus };
}
