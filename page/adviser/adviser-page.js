// Advice for a game on a real board, or in another app.

import { board } from "../board/board.js";
import { readMarks } from "../board/marks.js";
import { api, errorMessage, Refusal } from "../host/api.js";
import { ownName, t } from "../language/words.js";
import { ownRules } from "../rules/own-rules.js";
import { copyText } from "../ui/clipboard.js";
import { button, el, rulesExplanation, setChildren, setText, showPage } from "../ui/dom.js";
import { allowRepeats } from "../ui/double-press.js";
import { pageSignal, reload } from "../ui/navigation.js";
import { emptyPosition, initialPosition, LARGEST_SALVO, linkTo, savePosition } from "./saved-position.js";

/** @import { Position } from "./saved-position.js" */
/** @import { AdviserBoard, AdviserOdds, Lobby, PegChange, RulesChoice, RulesSheet } from "../types" */

/** After this long, the page shows "Counting…". */
const SLOW_COUNT_MS = 150;

/**
 * The rule sets to choose from. A link may bring one that is not among them.
 * @param {Lobby} lobby
 * @param {Position} first
 * @returns {{ name: string, rules: RulesChoice }[]}
 */
function ruleChoices(lobby, first) {
  const choices = [
    ...lobby.rules.map(({ name }) => ({ name: ownName("rules", name), rules: /** @type {RulesChoice} */ (name) })),
    ...ownRules().map(({ name, file }) => ({ name, rules: file })),
  ];
  if (!choices.some(({ rules }) => isSame(rules, first.rules)))
    choices.push({ name: t("pegs-links-rules"), rules: first.rules });
  return choices;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

export async function adviserPage() {
  const lobby = await api.lobby();
  let { position, earlier } = initialPosition(lobby);
  const choices = ruleChoices(lobby, position);

  const rules = el("select", { change: chooseRules }, ...choices.map(({ name }) => el("option", {}, name)));
  const sizes = Array.from({ length: LARGEST_SALVO }, (_, index) => el("option", {}, String(index + 1)));
  const shots = el(
    "select",
    { change: () => changePosition((now) => ({ ...now, shots: shots.selectedIndex + 1 })) },
    ...sizes,
  );
  const salvo = el("label", { class: "row" }, t("pegs-salvo"), shots);
  const boardSlot = el("div", { class: "pegs-in" });
  const help = el("p", { class: "quiet" });
  const headline = el("p", { class: "best" });
  const notes = el("div", { class: "remarks" });
  const ships = el("div", { class: "row ships" });
  const unplaced = el("section", {}, el("h2", {}, t("pegs-unplaced")), ships);
  const words = el("div");
  const eraser = allowRepeats(button(t("pegs-erase"), () => setErasing(!isErasing)));
  const undo = allowRepeats(
    button(t("button-undo"), () => changePosition((now) => earlier.pop() ?? now, { isUndo: true })),
  );
  const clear = button(t("pegs-clear"), () => {
    setErasing(false);
    changePosition((now) => ({ ...now, board: "" }));
  });
  const share = button(t("pegs-copy-link"), async () =>
    setText(share, (await copyText(linkTo(position))) ? t("button-copied") : t("pegs-see-address")),
  );

  /** @type {ReturnType<typeof board> | undefined} */
  let grid;
  /** @type {AdviserBoard | undefined} */
  let drawn;
  let counting = new AbortController();
  /** Each change waits for the one before it, so that quick taps are all counted. */
  let changes = Promise.resolve();
  let isErasing = false;

  /** @param {boolean} erasing */
  function setErasing(erasing) {
    isErasing = erasing;
    eraser.setAttribute("aria-pressed", String(erasing));
    setText(help, erasing ? t("pegs-how-to-erase") : t("pegs-how-to-mark"));
  }

  /** @param {PegChange} change */
  function changePegs(change) {
    changePosition((now) => now, { change });
  }

  /** @param {RulesSheet} sheet */
  function pegboard(sheet) {
    const cellAt = (/** @type {number} */ index) => sheet.cells[index] ?? "";
    const pegs = board(sheet, t("pegs-board"), (index) =>
      changePegs(isErasing ? { erase: cellAt(index) } : { tap: cellAt(index) }),
    );
    pegs.grid.addEventListener("keydown", (event) => {
      if (event.key !== "Delete" && event.key !== "Backspace") return;
      event.preventDefault();
      changePegs({ erase: cellAt(pegs.focused()) });
    });
    return pegs;
  }

  function chooseRules() {
    const chosen = choices[rules.selectedIndex];
    if (chosen) changePosition(() => ({ rules: chosen.rules, board: "" }));
  }

  /**
   * @param {(now: Position) => Position} next
   * @param {{ change?: PegChange, isUndo?: boolean }} [how]
   */
  function changePosition(next, { change, isUndo } = {}) {
    changes = changes.then(async () => {
      const asked = next(position);
      try {
        const answer = await api.adviserBoard({ ...asked, change });
        const now = { ...asked, board: answer.board };
        if (!isUndo && !isSame(now, position)) earlier.push(position);
        position = now;
        savePosition(position, earlier);
        drawBoard(answer);
        count();
      } catch (error) {
        if (isUndo && asked !== position) earlier.push(asked);
        showError(errorMessage(error));
      }
    });
  }

  /** @param {AdviserBoard} answer */
  function drawBoard(answer) {
    if (!isSame(answer.rules, drawn?.rules)) {
      grid = pegboard(answer.rules);
      setChildren(boardSlot, grid.element);
      setChildren(words, rulesExplanation(answer.rules));
      setChildren(
        ships,
        ...answer.unplaced.map(({ name }, sink) => allowRepeats(button(name, () => changePegs({ sink })))),
      );
    }
    drawn = answer;
    grid?.draw({ marks: readMarks(answer.waters.marks) });
    for (const [index, { name, sunk }] of answer.unplaced.entries()) {
      const ship = /** @type {HTMLElement} */ (ships.children[index]);
      setText(ship, sunk > 1 ? `${sunk} × ${ownName("ship", name)}` : ownName("ship", name));
      ship.setAttribute("aria-pressed", String(sunk > 0));
    }
    unplaced.hidden = answer.unplaced.length === 0;
    rules.selectedIndex = choices.findIndex((choice) => isSame(choice.rules, position.rules));
    salvo.hidden = answer.shots === null;
    shots.selectedIndex = (answer.shots ?? 1) - 1;
    undo.setAttribute("aria-disabled", String(earlier.length === 0));
    setText(share, t("pegs-copy-link"));
  }

  async function count() {
    counting.abort();
    counting = new AbortController();
    const { signal } = counting;
    const slow = setTimeout(() => signal.aborted || showAdvice(t("pegs-counting"), []), SLOW_COUNT_MS);
    try {
      drawOdds(await api.adviserOdds(position, signal));
    } catch (error) {
      if (!signal.aborted) showError(errorMessage(error));
    }
    clearTimeout(slow);
  }

  /** @param {AdviserOdds} answer */
  function drawOdds(answer) {
    const marks = readMarks(drawn?.waters.marks ?? "");
    if (answer.type === "impossible") {
      grid?.draw({ marks, aimed: answer.cells });
      showError(answer.message);
    } else {
      grid?.draw({ marks, odds: answer.odds, starred: answer.best });
      showAdvice(answer.headline, answer.notes);
    }
  }

  /**
   * @param {string} text
   * @param {string[]} more
   */
  function showAdvice(text, more) {
    headline.classList.remove("refusal");
    setText(headline, text);
    setChildren(notes, ...more.map((note) => el("p", {}, note)));
  }

  /** @param {string} text */
  function showError(text) {
    showAdvice(text, []);
    headline.classList.add("refusal");
  }

  setErasing(false);
  let linkError = "";
  try {
    drawBoard(await api.adviserBoard(position));
    count();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "invalid") throw error;
    linkError = t("pegs-bad-link", { cause: error.message });
    position = earlier.pop() ?? emptyPosition(lobby);
    changePosition((now) => now);
  }
  savePosition(position, earlier);
  addEventListener("hashchange", reload, { signal: pageSignal() });

  showPage(
    t("page-adviser"),
    el(
      "div",
      { class: "adviser" },
      el(
        "div",
        { class: "top row" },
        el("h1", {}, t("page-adviser")),
        el("label", { class: "row" }, t("page-rules"), rules),
      ),
      el("div", {}, boardSlot, help),
      el(
        "div",
        { class: "side" },
        linkError && el("p", { class: "refusal" }, linkError),
        el("div", { class: "row" }, eraser, undo, clear, share),
        el("div", { role: "status" }, headline, notes),
        salvo,
        unplaced,
        words,
      ),
    ),
  );
}
