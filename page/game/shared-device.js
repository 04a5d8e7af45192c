// Two people who pass one device: the cover over a fleet, and whose boards are shown.

import { t } from "../language/words.js";
import { button, el, setText } from "../ui/dom.js";

/** @import { FiringState, PlacingState, Seat } from "../types" */

const WON = /** @type {const} */ ("won");

/** @param {() => void} onReveal */
export function fleetCover(onReveal) {
  /** @type {PlacingState | undefined} */
  let latest;
  /** @type {Seat | undefined} */
  let revealedFor;
  const words = el("p");
  const revealButton = button(
    t("shared-show"),
    () => {
      revealedFor = latest?.seat;
      element.hidden = true;
      onReveal();
    },
    "primary",
  );
  const element = el("div", { class: "offer", role: "status", hidden: true }, words, revealButton);

  return {
    element,
    isOn: () => !element.hidden,
    /** @param {PlacingState} state */
    update(state) {
      const isHandingOver = latest !== undefined && latest.seat !== state.seat;
      latest = state;
      element.hidden = !state.shared || revealedFor === state.seat;
      if (state.shared) setText(words, t("shared-hand-over", { name: state.you, other: state.opponent?.name ?? "" }));
      if (isHandingOver) revealButton.focus();
    },
  };
}

/**
 * On a shared device, the host sends the state of whoever fires next. This returns the view of the player who has
 * just fired, so that they see their shot land.
 * The result is never a defeat, because the winner is at the device too.
 * @param {FiringState} state
 * @param {Seat} shooter
 * @returns {FiringState}
 */
export function stateForShooter(state, shooter) {
  const { you, opponent, target, own, result } = state;
  const withoutDefeat = { ...state, result: result?.verdict === "lost" ? { ...result, verdict: WON } : result };
  if (shooter === state.seat || !own || !opponent) return withoutDefeat;
  return {
    ...withoutDefeat,
    seat: shooter,
    you: opponent.name,
    opponent: { ...opponent, name: you },
    target: own,
    own: target,
    due: 0,
  };
}

/**
 * The message that names the next player, at the start of each turn.
 * @param {FiringState} state
 * @param {import("../types").ShotMessage[]} shots
 */
export function handOverMessage(state, shots) {
  const isNewTurn = state.due > 0 && shots.at(-1)?.seat !== state.seat;
  return isNewTurn ? t("shared-over-to", { name: state.you }) : "";
}
