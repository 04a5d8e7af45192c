// A board as its player saw it, with the ships that were afloat, a reason drawn on it, and a key.

import { board } from "../board/board.js";
import { shipFromAbove } from "../board/ship-drawings.js";
import { drawRoster, pictureOf } from "../board/waters.js";
import { ownName, t } from "../language/words.js";
import { el, setChildren, setText } from "../ui/dom.js";

/** @import { Choose, Picture } from "../board/board.js" */
/** @import { Drawing, RulesSheet, Shortfall, Waters } from "../types" */

/**
 * @param {string} kind
 * @param {string} meaning
 */
function keyEntry(kind, meaning) {
  return el("li", {}, el("span", { class: `swatch ${kind}` }), meaning);
}

/**
 * The gap, above the ship that needed it, at one scale.
 * @param {Shortfall} shortfall
 * @param {string} gapName
 */
function gapBesideShip({ gap, ship, size }, gapName) {
  const cells = Array.from({ length: gap }, () => el("span", { class: "swatch shown" }));
  const figure = el(
    "div",
    { class: "shortfall" },
    el("div", { class: "gap" }, ...cells),
    el("span", {}, gapName),
    el("div", { class: "ship" }, shipFromAbove(size, "across")),
    el("span", {}, ownName("ship", ship)),
  );
  figure.style.setProperty("--size", String(size));
  return figure;
}

/**
 * @param {RulesSheet} rules
 * @param {string} name
 * @param {Choose} [choose]
 */
export function position(rules, name, choose) {
  const view = board(rules, name, choose);
  const key = el("ul", { class: "key", "aria-label": t("replay-key") });
  const shortfall = el("div");
  const afloat = el("ul", { class: "roster" });
  const heading = el("h2");
  const ships = el("section", {}, heading, afloat);

  /**
   * @param {Waters} waters
   * @param {Picture} overlay
   * @param {Drawing | null} [drawing]
   * @param {string} [aimedAre] What the cells with a ring are.
   */
  function draw(waters, overlay, drawing, aimedAre = t("key-chosen")) {
    view.draw({ ...pictureOf(waters), ...overlay, shown: drawing?.cells });
    setChildren(
      key,
      overlay.rejected && keyEntry("rejected", t("key-first-choice")),
      Boolean(overlay.aimed?.length) && keyEntry("aimed", aimedAre),
      Boolean(overlay.starred?.length) && keyEntry("starred", t("key-better")),
      drawing && keyEntry("shown", drawing.key),
      overlay.odds && el("li", {}, t("key-odds")),
    );
    key.hidden = key.childElementCount === 0;
    setChildren(shortfall, drawing?.shortfall && gapBesideShip(drawing.shortfall, drawing.key));
    drawRoster(afloat, rules, waters.roster, (ship) => ship.hits < ship.size);
    ships.hidden = afloat.childElementCount === 0;
    setText(heading, waters.silent ? t("replay-afloat-or-sunk") : t("replay-afloat"));
  }

  return {
    board: view.element,
    notes: el("div", { class: "position-notes" }, shortfall, key, ships),
    draw,
    focus: view.focus,
  };
}
