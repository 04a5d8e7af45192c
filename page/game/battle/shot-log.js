// The log of a battle's turns.

import { localTime, t } from "../../language/words.js";
import { el, setChildren } from "../../ui/dom.js";

/** @import { FiringState, Seat, ShotMessage } from "../../types" */

/**
 * A line for each turn, the latest first.
 * @param {ShotMessage[]} shots
 * @param {Seat} seat
 */
function turnLines(shots, seat) {
  const lastShots = shots.filter((shot, index) => shots[index + 1]?.round !== shot.round);
  return lastShots.reverse().map((last) => {
    const outcomes = shots.filter((shot) => shot.round === last.round).map((shot) => shot.outcome);
    const outcome = outcomes.find((each) => each === "sunk") ?? outcomes.find((each) => each === "hit") ?? "miss";
    return el("li", { "data-outcome": outcome, "data-by": last.seat === seat ? "you" : "them" }, last.round_text);
  });
}

export function shotLog() {
  const list = el("ol", { reversed: true });
  return {
    element: el("section", { class: "log", tabindex: 0, "aria-label": t("battle-log") }, list),
    /**
     * @param {FiringState} state
     * @param {ShotMessage[]} shots
     */
    draw(state, shots) {
      const [started, ended] = state.result?.times.map((time) => localTime(time)) ?? [];
      const timesLine = started && ended && el("li", { class: "quiet" }, t("game-times", { started, ended }));
      setChildren(list, timesLine, ...turnLines(shots, state.seat));
    },
  };
}
