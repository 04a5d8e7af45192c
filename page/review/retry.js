// Trying a player's costly shots again, with no odds.

import { t } from "../language/words.js";
import { button, el, setText } from "../ui/dom.js";
import { position } from "./position.js";

/** @import { Picture } from "../board/board.js" */
/** @import { Drawing, ReviewedSide, RulesSheet } from "../types" */

/**
 * @param {RulesSheet} rules
 * @param {ReviewedSide} side
 * @param {number} index Which of the side's costly shots.
 * @param {(next: number | undefined) => void} go Opens another costly shot, or returns to the review.
 */
export function retryPanel(rules, { moves, retries }, index, go) {
  const exercise = retries[index];
  const move = moves[exercise?.made ?? -1];
  if (!exercise || !move) return undefined;
  const { cell, standing, attempts, better, challenge, solution } = exercise;
  const { waters } = move;
  const firstDrawing = attempts[rules.cells.indexOf(cell)]?.drawing;
  const shown = position(rules, t("replay-choose"), attempt);
  const message = el("p", { class: "message", role: "status" });

  /**
   * @param {Picture} overlay
   * @param {{ words: string, drawing?: Drawing | null, grade?: string | null }} answer
   */
  function show(overlay, { words, drawing, grade }) {
    shown.draw(waters, { aimed: standing, rejected: cell, ...overlay }, drawing, t("key-in-the-salvo"));
    message.dataset.graded = grade ?? "";
    setText(message, words);
  }

  /** @param {number} place */
  function attempt(place) {
    const answer = attempts[place];
    if (answer) show({ last: rules.cells[place] }, answer);
  }

  show({}, { words: challenge, drawing: firstDrawing });
  const isLast = index + 1 === retries.length;
  const buttons = el(
    "div",
    { class: "row" },
    button(t("button-review"), () => go(undefined)),
    button(t("replay-show-me"), () => show({ starred: [better] }, { words: solution, drawing: firstDrawing })),
    button(isLast ? t("replay-done") : t("button-next"), () => go(isLast ? undefined : index + 1), "primary"),
  );
  const heading = el("h2", {}, t("replay-try-again", { number: index + 1, count: retries.length }));
  const controls = el("div", { class: "controls" }, buttons, message, shown.notes);
  return { element: el("div", { class: "retry" }, heading, shown.board, controls), focus: shown.focus };
}
