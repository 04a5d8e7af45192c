// One side's board, with its fleet's damage.

import { board } from "../../board/board.js";
import { drawRoster, pictureOf } from "../../board/waters.js";
import { t } from "../../language/words.js";
import { button, el, setText } from "../../ui/dom.js";

/** @import { Choose, Picture } from "../../board/board.js" */
/** @import { RulesSheet, WatersMessage } from "../../types" */

/** @param {"target" | "own"} side */
function titlesOf(side) {
  if (side === "own") return { board: t("your-fleet"), roster: t("battle-your-ships") };
  return { board: t("battle-enemy-waters"), roster: t("battle-their-ships") };
}

/**
 * @param {RulesSheet} rules
 * @param {"target" | "own"} side
 * @param {Choose} [choose]
 */
export function boardPanel(rules, side, choose) {
  const titles = titlesOf(side);
  const view = board(rules, titles.board, choose);
  const supplies = el("span", { class: "supplies" });
  const title = el("span", {}, titles.board);
  const rosterTitle = el("h3", {}, titles.roster);
  const enlarge = button(t("button-enlarge"), () => setEnlarged(!element.classList.contains("enlarged")), "quiet");
  const heading = el("h2", {}, title, side === "target" && supplies);
  const element = el("section", { class: `waters ${side}` }, heading, view.element, side === "own" && enlarge);
  const roster = el("ul", { class: "roster", "aria-label": titles.roster });

  /** @param {boolean} isEnlarged */
  function setEnlarged(isEnlarged) {
    element.classList.toggle("enlarged", isEnlarged);
    setText(enlarge, isEnlarged ? t("button-shrink") : t("button-enlarge"));
    element.scrollIntoView({ block: "nearest" });
  }

  return {
    board: element,
    damage: el("div", { class: `damage ${side}` }, rosterTitle, roster),
    focus: view.focus,
    /** @param {string} owner Where two people share the screen, neither is "you". */
    showOwner(owner) {
      // A small board has room for little more than the name.
      setText(title, side === "own" ? owner : t("waters-of", { name: owner }));
      setText(rosterTitle, t("battle-ships-of", { name: owner }));
      view.grid.setAttribute("aria-label", t("waters-of", { name: owner }));
      roster.setAttribute("aria-label", t("battle-ships-of", { name: owner }));
    },
    /**
     * @param {WatersMessage} state
     * @param {Picture} overlay
     */
    draw(state, overlay) {
      view.draw({ ...pictureOf(state), ...overlay });
      setText(supplies, state.supplies ?? "");
      drawRoster(roster, rules, state.roster);
    },
  };
}
