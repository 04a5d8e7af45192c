// One side's board, with its fleet's damage.

import { board } from "./board.js";
import { el, fill, say } from "./dom.js";
import { readMarks } from "./marks.js";

/** @import { Choose, Picture } from "./board.js" */
/** @import { RulesSheet, ShipStatus, ToldWaters } from "./types" */

const TITLES = {
  target: { board: "Enemy waters", roster: "Theirs" },
  own: { board: "Your fleet", roster: "Yours" },
};

/**
 * @param {RulesSheet} rules
 * @param {ShipStatus} ship
 */
function rosterEntry(rules, { name, size, value, hits }) {
  const sunk = hits >= size;
  const pegs = Array.from({ length: size }, (_, index) => el("i", { class: index < hits ? "struck" : undefined }));
  const label = sunk ? "sunk" : `${size} long, ${hits} hit`;
  return el(
    "li",
    { "data-sunk": sunk },
    el("span", {}, name, rules.valued && el("small", {}, ` ${value}`)),
    el("span", { class: "pegs", role: "img", "aria-label": label }, ...pegs),
  );
}

/**
 * @param {RulesSheet} rules
 * @param {"target" | "own"} side
 * @param {Choose} [choose]
 */
export function waters(rules, side, choose) {
  const titles = TITLES[side];
  const sea = board(rules, titles.board, choose);
  const supplies = el("span", { class: "supplies" });
  const heading = el("h2", {}, el("span", {}, titles.board), supplies);
  const roster = el("ul", { class: "roster", "aria-label": `${titles.board}: the ships` });

  return {
    board: el("section", { class: `waters ${side}` }, heading, sea.element),
    damage: el("div", { class: `damage ${side}` }, el("h3", {}, titles.roster), roster),
    focus: sea.focus,
    /**
     * @param {ToldWaters} state
     * @param {Picture} [overlay]
     */
    draw(state, overlay) {
      sea.draw({ marks: readMarks(state.marks), ships: state.ships, last: state.last, ...overlay });
      say(supplies, state.supplies ?? "");
      fill(roster, ...state.roster.map((ship) => rosterEntry(rules, ship)));
    },
  };
}
