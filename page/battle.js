// The battle and its result.

import { api, explain, recordUrl } from "./api.js";
import { dailyResult } from "./daily.js";
import { ask, button, el, fill, localTime, say } from "./dom.js";
import { isOpen, readMarks } from "./marks.js";
import { waters } from "./waters.js";

/** @import { Frame } from "./frame.js" */
/** @import { FiringState, TableRequest, ToldHint, ToldShot, Welcome } from "./types" */

/**
 * @param {string} id
 * @param {Welcome} welcome
 * @param {Frame} frame
 * @param {FiringState} state The first one.
 */
export function battle(id, { rules, phrases }, frame, state) {
  /** @type {ToldShot[]} */
  let shots = [];
  /** @type {string[]} */
  let aimed = [];
  /**
   * The shot that has been sent and not yet answered.
   * @type {(TableRequest & { type: "fire" }) | null}
   */
  let pending = null;
  let showsHeat = false;
  /** @type {ToldHint | null} */
  let hint = null;
  /**
   * How many shots had been fired when a hint was last asked for.
   * @type {number | null}
   */
  let hintAskedAt = null;

  const target = waters(rules, "target", choose);
  const own = state.own && waters(rules, "own");
  const fireButton = button("Fire", fire, "primary fire");
  const hintButton = button("Hint", toggleHeat);
  const undoButton = button("Undo", undo);
  const rematchButton = button("Rematch", () => frame.send({ type: "rematch" }), "primary");
  const whilePlaying = el("div", { class: "row" }, button("Resign", resign), undoButton, hintButton, fireButton);
  const afterwards = el(
    "div",
    { class: "row" },
    el("a", { class: "button", href: `/review/${id}` }, "Review"),
    el("a", { class: "button", href: recordUrl(id), download: true }, "Record"),
    rematchButton,
  );
  const declineButton = button("Decline the rematch", declineRematch, "quiet");
  const daily = el("div");
  const log = el("ol", { reversed: true });
  const element = el(
    "div",
    { class: own ? "battle" : "battle alone" },
    target.board,
    el("div", { class: "controls" }, frame.message, whilePlaying, afterwards, declineButton, daily),
    own?.board,
    target.damage,
    own?.damage,
    el("section", { class: "log", tabindex: 0, "aria-label": "Log" }, log),
  );

  /** @param {string} cell */
  function canAimAt(cell) {
    return !state.result && isOpen(readMarks(state.target.marks)[rules.cells.indexOf(cell)]);
  }

  function canFire() {
    return state.due > 0 && aimed.length === state.due && !pending;
  }

  /**
   * A finger only aims, so that a slip costs nothing; the Fire button fires. A mouse or a key fires a single shot at once.
   * @type {import("./board.js").Choose}
   */
  function choose(index, pointer) {
    const cell = rules.cells[index];
    if (!cell || state.result || pending) return;
    if (!canAimAt(cell)) return frame.tell(phrases.already_fired_at);

    if (state.due <= 1) aimed = [cell];
    else if (aimed.includes(cell)) aimed = aimed.filter((other) => other !== cell);
    else aimed = [...aimed, cell].slice(-state.due);

    const isFinger = pointer === "touch" || pointer === "pen";
    if (state.due === 1 && !isFinger) fire();
    else draw();
  }

  function fire() {
    if (!canFire()) return;
    pending = { type: "fire", sequence: state.sequence, cells: aimed };
    frame.send(pending);
    draw();
  }

  function undo() {
    withAssistance("Undo", () => frame.send({ type: "undo", sequence: state.sequence }));
  }

  function resign() {
    ask(phrases.before_resigning, "Resign", () => frame.send({ type: "resign" }));
  }

  function declineRematch() {
    if (state.rematch) api.decline(state.rematch).catch((error) => frame.refuse(explain(error)));
  }

  function toggleHeat() {
    const toggle = () => {
      showsHeat = !showsHeat;
      hint = null;
      hintAskedAt = null;
      draw();
    };
    if (showsHeat) toggle();
    else withAssistance("Show the odds", toggle);
  }

  /**
   * @param {string} verb
   * @param {() => void} action
   */
  function withAssistance(verb, action) {
    if (state.assisted) action();
    else ask(phrases.before_assistance, verb, action);
  }

  function askForHintIfDue() {
    if (!showsHeat || state.due === 0 || pending || hintAskedAt === shots.length) return;
    hintAskedAt = shots.length;
    frame.send({ type: "hint" });
  }

  function fireLabel() {
    if (pending) return "Firing…";
    if (state.due > 1) return `Fire ${aimed.length} of ${state.due}`;
    const [cell] = aimed;
    return cell ? `Fire ${rules.labels[rules.cells.indexOf(cell)]}` : "Fire";
  }

  function rematchLabel() {
    if (state.rematch_offered) return "Join the rematch";
    if (state.rematch) return "Go to the rematch";
    return own ? "Rematch" : "Hunt again";
  }

  function drawControls() {
    element.classList.toggle("armed", state.due > 0);
    whilePlaying.hidden = state.result !== null;
    afterwards.hidden = state.result === null;
    declineButton.hidden = !state.rematch_offered;
    hintButton.hidden = !state.can_assist;
    hintButton.setAttribute("aria-pressed", String(showsHeat));
    undoButton.hidden = !state.can_assist;
    undoButton.disabled = !state.can_undo;
    fireButton.setAttribute("aria-disabled", String(!canFire()));
    say(fireButton, fireLabel());
    say(rematchButton, rematchLabel());
  }

  function drawLog() {
    const lines = shots.map(({ text, outcome }) => el("li", { "data-outcome": outcome }, text));
    if (state.result) {
      const [started, ended] = state.result.times.map(localTime);
      lines.push(el("li", { class: "quiet" }, `Started ${started}, ended ${ended}`));
    }
    fill(log, ...lines.reverse());
  }

  function draw() {
    askForHintIfDue();
    const shownHint = hint?.sequence === state.sequence ? hint : null;
    target.draw(state.target, { aimed, odds: shownHint?.odds, starred: shownHint?.best });
    if (state.own) own?.draw(state.own);
    drawControls();
    frame.tell(state.result?.lines.join(" ") ?? shownHint?.words ?? state.news);
  }

  /** @param {FiringState} next */
  function update(next) {
    const hasJustEnded = next.result && !state.result;
    state = next;
    shots = [...shots.slice(0, state.log_from), ...state.log];
    if (pending && state.sequence > pending.sequence) {
      pending = null;
      aimed = [];
    }
    aimed = aimed.filter(canAimAt);
    drawLog();
    draw();
    if (hasJustEnded) {
      frame.focusHeadline();
      showDailyResult();
    }
  }

  async function showDailyResult() {
    if (state.daily && state.result) fill(daily, await dailyResult(state.daily).catch(explain));
  }

  update(state);
  showDailyResult();
  return {
    element,
    update,
    focus: target.focus,
    /** @param {ToldHint} received */
    hint(received) {
      hint = showsHeat ? received : null;
      draw();
    },
    reconnected() {
      hintAskedAt = null;
    },
    /** The aim is kept, so that the same shot can be tried again. */
    refused() {
      pending = null;
      draw();
    },
  };
}
