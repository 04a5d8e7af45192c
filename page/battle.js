// The battle and its result.

import { API } from "./api.js";
import { board } from "./board.js";
import { ask, button, el, fill, localTime, say } from "./dom.js";

/** @import { Battle, Hint, Rules, Waters } from "./types" */

const ASSISTED = "The game will count as assisted: it stays in your history but not in the standings.";

/**
 * The latest shots in words. Of more than two, the misses are only counted.
 * @param {Battle["log"]} lines
 */
function summary(lines) {
  const told = lines.length > 2 ? lines.filter(({ outcome }) => outcome !== "miss") : lines;
  const misses = lines.length - told.length;
  return [...told.map(({ text }) => `${text}.`), misses > 0 ? `Shots that missed: ${misses}.` : ""].join(" ").trim();
}

/**
 * One side's board, with its fleet's damage.
 * @param {Rules} rules
 * @param {string} kind
 * @param {string} title
 * @param {Parameters<typeof board>[2]} [choose]
 */
function side(rules, kind, title, choose) {
  const sea = board(rules, title, choose);
  const supplies = el("span", { class: "supplies" });
  const roster = el("ul", { class: "roster", "aria-label": `${title}: the ships` });
  const waters = el("section", { class: `waters ${kind}` }, el("h2", {}, el("span", {}, title), supplies), sea.element);
  const fleet = el("div", { class: `damage ${kind}` }, el("h3", {}, kind === "own" ? "Yours" : "Theirs"), roster);

  /** @param {Waters["roster"][number]} ship */
  function entry({ name, size, value, hits }) {
    const pegs = Array.from({ length: size }, (_, index) => el("i", { class: index < hits ? "struck" : undefined }));
    const state = hits >= size ? "sunk" : `${size} long, ${hits} hit`;
    const words = el("span", {}, name, rules.valued && el("small", {}, ` ${value}`));
    return el(
      "li",
      { "data-sunk": hits >= size },
      words,
      el("span", { class: "pegs", role: "img", "aria-label": state }, ...pegs),
    );
  }

  /**
   * @param {Waters} state
   * @param {import("./board.js").Picture} [more]
   */
  function draw(state, more) {
    sea.draw({ ...state, ...more });
    say(supplies, state.supplies ?? "");
    fill(roster, ...state.roster.map(entry));
  }

  return { waters, fleet, draw, sea };
}

/**
 * @param {string} id
 * @param {Rules} rules
 * @param {import("./room.js").Frame} frame
 */
export function battle(id, rules, { send, headline, message }) {
  /** @type {Battle} */
  let state;
  /** @type {string[]} */
  let aimed = [];
  /**
   * The shot that has been sent and not yet answered. Its sequence number makes it safe to send again.
   * @type {{ type: string, sequence: number, cells: string[] } | null}
   */
  let pending = null;
  /** @type {Hint | null} */
  let advice = null;
  let heat = false;
  /** How many shots had been fired when a hint was last asked for. */
  let asked = -1;
  /** @type {Battle["log"]} */
  let lines = [];
  let news = "";
  /** How long the log was when this page last fired. */
  let firedAt = Number.POSITIVE_INFINITY;

  const target = side(rules, "target", "Enemy waters", choose);
  const own = rules.players > 1 ? side(rules, "own", "Your fleet") : null;
  const trigger = button("Fire", fire, "primary fire");
  const hintButton = button("Hint", () => (heat ? setHeat(false) : assisted("Show the odds", () => setHeat(true))));
  const undo = button("Undo", () => assisted("Undo", () => send({ type: "undo", sequence: state.sequence })));
  const resign = button("Resign", () => ask("Resign, and lose this game?", "Resign", () => send({ type: "resign" })));
  const rematch = button("Rematch", () => send({ type: "rematch" }), "primary");
  const playing = el("div", { class: "row" }, resign, undo, hintButton, trigger);
  const links = [
    el("a", { class: "button", href: `/review/${id}` }, "Review"),
    el("a", { class: "button", href: `${API}/games/${id}/record`, download: true }, "Record"),
  ];
  const ended = el("div", { class: "row" }, ...links, rematch);
  const log = el("ol", { reversed: true });
  const history = el("section", { class: "log", tabindex: 0, "aria-label": "Log" }, log);
  const controls = el("div", { class: "controls" }, message, playing, ended);
  const element = el(
    "div",
    { class: own ? "battle" : "battle alone" },
    target.waters,
    controls,
    own?.waters,
    target.fleet,
    own?.fleet,
    history,
  );

  const shotsFired = () => state.target.marks.replace(/[~.]/g, "").length;

  /**
   * A finger only aims, so that a slip costs nothing; the Fire button fires. A mouse or a key fires a single shot at once.
   * @param {number} index
   * @param {string} pointer
   */
  function choose(index, pointer) {
    const cell = rules.cells[index];
    if (!cell || state.result || pending) return;
    if (!"~.".includes(state.target.marks[index] ?? ""))
      return say(message, `${rules.labels[index]} has already been fired at.`);
    if (state.due > 1)
      aimed = aimed.includes(cell) ? aimed.filter((other) => other !== cell) : [...aimed, cell].slice(-state.due);
    else aimed = [cell];
    if (state.due === 1 && pointer !== "touch" && pointer !== "pen") fire();
    else draw();
  }

  function fire() {
    if (aimed.length !== state.due || state.due === 0 || pending) return;
    pending = { type: "fire", sequence: state.sequence, cells: aimed };
    firedAt = lines.length;
    send(pending);
    draw();
  }

  /**
   * @param {string} verb
   * @param {() => void} action
   */
  function assisted(verb, action) {
    if (state.assisted) action();
    else ask(ASSISTED, verb, action);
  }

  /** @param {boolean} on */
  function setHeat(on) {
    [heat, advice, asked] = [on, null, -1];
    draw();
  }

  function draw() {
    const { result, due } = state;
    if (heat && due > 0 && !pending && asked !== shotsFired()) {
      asked = shotsFired();
      send({ type: "hint" });
    }
    const shown = !result && advice?.shots === shotsFired() ? advice : null;
    target.draw(state.target, { aimed, odds: shown?.odds, starred: shown?.best });
    if (state.own) own?.draw(state.own);
    element.classList.toggle("armed", due > 0);
    [playing.hidden, ended.hidden] = [result !== null, result === null];
    hintButton.hidden = undo.hidden = !state.can_assist;
    hintButton.setAttribute("aria-pressed", String(heat));
    undo.disabled = !state.can_undo;
    trigger.setAttribute("aria-disabled", String(due === 0 || aimed.length !== due || pending !== null));
    const aim = aimed.length === 1 ? `Fire ${rules.labels[rules.cells.indexOf(aimed[0] ?? "")]}` : "Fire";
    say(trigger, due > 1 ? `Fire ${aimed.length} of ${due}` : aim);
    say(rematch, state.rematch ? "Join the rematch" : own ? "Rematch" : "Hunt again");
    message.classList.remove("refusal");
    say(message, result ? result.lines.join(" ") : (shown?.words ?? (news || "Choose a cell in the enemy's waters.")));
    headline(due > 0 && own ? state.status.replace(`${state.you}'s turn`, "Your turn") : state.status, due > 0);
  }

  /** @param {Battle} next */
  function update(next) {
    const justEnded = next.result && state && !state.result;
    if (pending && next.sequence > pending.sequence) [pending, aimed] = [null, []];
    state = next;
    aimed = aimed.filter((cell) => !next.result && "~.".includes(next.target.marks[rules.cells.indexOf(cell)] ?? ""));
    lines = [...lines.slice(0, next.log_from), ...next.log];
    news = summary(lines.slice(Math.max(0, Math.min(firedAt, lines.length - 2))));
    const times =
      next.result && el("li", { class: "quiet" }, `Started ${next.result.times.map(localTime).join(", ended ")}`);
    fill(log, times, ...lines.map(({ text, outcome }) => el("li", { "data-outcome": outcome }, text)).reverse());
    draw();
    if (justEnded) document.querySelector("h1")?.focus({ preventScroll: true });
  }

  return {
    element,
    update,
    focus: target.sea.focus,
    /** @param {Hint} hint */
    hint(hint) {
      advice = heat ? hint : null;
      draw();
    },
    reconnected() {
      asked = -1;
      if (pending) send(pending);
    },
    /** The aim is kept, so that the same shot can be tried again. */
    refused() {
      pending = null;
      draw();
    },
  };
}
