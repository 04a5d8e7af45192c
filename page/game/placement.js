// Placing a fleet by dragging, tapping or keys. The table says whether each move is legal.

import { board } from "../board/board.js";
import { boundsOf, cellsOf } from "../board/ships.js";
import { t } from "../language/words.js";
import { askToConfirm, button, el, hasKeyboard, setChildren, setText } from "../ui/dom.js";
import { allowRepeats } from "../ui/double-press.js";
import { letterOf } from "../ui/keys.js";
import { linkPanel } from "../ui/link-panel.js";
import { pageSignal } from "../ui/navigation.js";
import { notificationSwitch } from "../ui/notifications.js";
import { seekingPanel } from "./seeking.js";
import { fleetCover } from "./shared-device.js";

/** @import { Layout } from "./layout.js" */
/** @import { PlacingState, ShipMessage, Welcome } from "../types" */

/** A pointer that moves fewer pixels than this has tapped, and not dragged. */
const DRAG_DISTANCE = 8;

/** @typedef {"rotate" | "mirror" | "bend"} Reshaping */

/** @type {Record<string, Reshaping | undefined>} */
const RESHAPING_KEYS = { r: "rotate", m: "mirror", b: "bend" };

/**
 * @param {Welcome} welcome
 * @param {Layout} layout
 * @param {(next: string) => void} leaveFor
 */
export function placementStage({ rules, invitation, pace }, layout, leaveFor) {
  const width = rules.columns.length;
  /** @type {ShipMessage[]} */
  let ships = [];
  let ready = false;
  /** @type {PlacingState | undefined} */
  let latest;
  /** @type {number | null} */
  let selectedSlot = null;
  /** @type {{ ship: ShipMessage, x: number, y: number, moved: boolean } | null} */
  let drag = null;
  let justDragged = false;

  const fleetBoard = board(rules, t("your-fleet"), choose);
  const cover = fleetCover(() => {
    if (latest) update(latest);
    fleetBoard.focus();
  });
  const rotateButton = allowRepeats(button(t("place-turn"), () => reshape("rotate", selected())));
  const mirrorButton = allowRepeats(button(t("place-mirror"), () => reshape("mirror", selected())));
  const bendButton = allowRepeats(button(t("place-bend"), () => reshape("bend", selected())));
  const canMirror = rules.shapes?.some((shape) => shape.can_mirror);
  const canBend = rules.shapes?.some((shape) => shape.can_bend);
  const shuffleButton = allowRepeats(button(t("place-shuffle"), () => layout.send({ type: "shuffle" })));
  const reuseButton = button(t("place-last"), () => layout.send({ type: "reuse" }));
  const changeButton = button(t("place-change"), () => layout.send({ type: "unready" }));
  const readyButton = button(t("place-ready"), () => ready || layout.send({ type: "ready" }), "primary");
  const leaveButton = button("", leave, "quiet");
  const seeking = seekingPanel(rules.name, leaveFor);
  const link = el("div");
  const joined = el("p");
  const panel = el("div");
  const reshapers = [rotateButton, canMirror && mirrorButton, canBend && bendButton];
  const buttons = el("div", { class: "row" }, ...reshapers, shuffleButton, reuseButton, changeButton, readyButton);
  const element = el(
    "div",
    { class: "placing" },
    invitation ? el("div", { class: "link-slot" }, link, joined) : seeking.element,
    fleetBoard.element,
    cover.element,
    el("div", { class: "controls" }, buttons),
    el("div", { class: "side" }, layout.messages),
    el("div", { class: "extras" }, panel, pace && notificationSwitch(), leaveButton),
  );

  function leave() {
    const [verb = "", question = ""] = latest?.leaving ?? [];
    askToConfirm(question, verb, () => layout.send({ type: "leave" }));
  }

  function selected() {
    return ships.find((ship) => ship.slot === selectedSlot);
  }

  /** @param {number} index */
  function shipAt(index) {
    return ships.find((ship) => cellsOf(rules, ship).includes(index));
  }

  function draw() {
    const ship = selected();
    fleetBoard.draw({ ships, selected: selectedSlot });
    const shape = ship && rules.shapes?.[ship.slot];
    rotateButton.disabled = !ship;
    mirrorButton.disabled = !shape?.can_mirror;
    bendButton.disabled = !shape?.can_bend;
    if (cover.isOn()) layout.showMessage(t("place-secret"));
    else if (ready) layout.showMessage(t("place-is-ready"));
    else if (ship) layout.showMessage(t("place-chosen", { whereabouts: ship.whereabouts }));
    else if (hasKeyboard()) layout.showMessage(keyboardHelp());
    else layout.showMessage(t("place-by-touch"));
  }

  function keyboardHelp() {
    const sentences = [t("place-by-mouse"), canMirror && t("place-key-mirror"), canBend && t("place-key-bend")];
    return sentences.filter(Boolean).join(" ");
  }

  /**
   * @param {Reshaping} type
   * @param {ShipMessage | undefined} ship
   */
  function reshape(type, ship) {
    if (!ship) return;
    selectedSlot = ship.slot;
    layout.send({ type, ship: ship.slot });
  }

  /**
   * Asks for a ship to be moved so many rows down and columns right, or as far as the edges allow.
   * @param {ShipMessage} ship
   * @param {number} down
   * @param {number} right
   */
  function move(ship, down, right) {
    const bounds = boundsOf(rules, ship);
    const rows = Math.max(-bounds.top, Math.min(down, rules.rows.length - 1 - bounds.bottom));
    const columns = Math.max(-bounds.left, Math.min(right, width - 1 - bounds.right));
    const cells = cellsOf(rules, ship).flatMap((index) => rules.cells[index + rows * width + columns] ?? []);
    layout.send({ type: "move", ship: ship.slot, cells });
  }

  /** @param {number} index */
  function choose(index) {
    if (ready || justDragged) return;
    const chosen = shipAt(index);
    const current = selected();
    if (chosen && chosen === current) {
      reshape("rotate", chosen);
    } else if (chosen) {
      selectedSlot = chosen.slot;
      draw();
    } else if (current) {
      moveToward(current, index);
    }
  }

  /**
   * A cell that touches the ship nudges it one step that way. Any other becomes its first cell.
   * @param {ShipMessage} ship
   * @param {number} index
   */
  function moveToward(ship, index) {
    const [row, column] = rowAndColumn(index);
    const steps = cellsOf(rules, ship)
      .map(rowAndColumn)
      .map(([y, x]) => ({ down: row - y, right: column - x }));
    const step = steps.find(({ down, right }) => Math.abs(down) + Math.abs(right) === 1) ?? steps[0];
    if (step) move(ship, step.down, step.right);
  }

  /**
   * @param {number} index
   * @returns {[number, number]}
   */
  function rowAndColumn(index) {
    return [Math.floor(index / width), index % width];
  }

  /** @param {PointerEvent} event */
  function startDrag(event) {
    const cell = /** @type {HTMLElement} */ (event.target).dataset.cell ?? "";
    const ship = shipAt(rules.cells.indexOf(cell));
    justDragged = false;
    drag = ship && !ready ? { ship, x: event.clientX, y: event.clientY, moved: false } : null;
  }

  /** @param {PointerEvent} event */
  function continueDrag(event) {
    if (!drag) return;
    const x = event.clientX - drag.x;
    const y = event.clientY - drag.y;
    drag.moved ||= Math.hypot(x, y) > DRAG_DISTANCE;
    const { slot } = drag.ship;
    const drawing = fleetBoard.fleet.children[ships.findIndex((ship) => ship.slot === slot)];
    if (drag.moved && drawing instanceof HTMLElement) drawing.style.setProperty("translate", `${x}px ${y}px`);
  }

  /** @param {PointerEvent} event */
  function endDrag(event) {
    if (drag?.moved) {
      const box = fleetBoard.grid.getBoundingClientRect();
      const cellSide = box.width / width;
      const { clientX: x, clientY: y } = event;
      const isOnBoard = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
      selectedSlot = drag.ship.slot;
      if (isOnBoard) move(drag.ship, Math.round((y - drag.y) / cellSide), Math.round((x - drag.x) / cellSide));
      else resetDraggedShips();
      // The click that ends a drag must not choose a cell.
      justDragged = true;
      setTimeout(() => {
        justDragged = false;
      });
    }
    drag = null;
  }

  /** Draws the fleet as the table has it, with no ship left where it was dragged to. */
  function resetDraggedShips() {
    for (const drawing of fleetBoard.fleet.querySelectorAll("div")) drawing.style.removeProperty("translate");
    draw();
  }

  function cancelDrag() {
    drag = null;
    resetDraggedShips();
  }

  /** @param {KeyboardEvent} event */
  function reshapeByKey(event) {
    const change = RESHAPING_KEYS[letterOf(event)];
    const isOffered = change && { rotate: true, mirror: canMirror, bend: canBend }[change];
    if (!change || !isOffered || ready || !element.isConnected || document.querySelector("dialog")) return;
    const focused = fleetBoard.grid.contains(document.activeElement) ? shipAt(fleetBoard.focused()) : undefined;
    reshape(change, focused ?? selected());
  }

  const signal = pageSignal();
  fleetBoard.grid.addEventListener("pointerdown", startDrag);
  addEventListener("keydown", reshapeByKey, { signal });
  addEventListener("pointermove", continueDrag, { signal });
  addEventListener("pointerup", endDrag, { signal });
  addEventListener("pointercancel", cancelDrag, { signal });

  /** @param {PlacingState} state */
  function update(state) {
    latest = state;
    seeking.update(state);
    cover.update(state);
    ships = cover.isOn() ? [] : state.ships;
    ready = state.ready;
    if (ready || cover.isOn()) selectedSlot = null;
    setText(leaveButton, state.leaving[0]);
    buttons.hidden = cover.isOn();
    panel.hidden = state.opponent !== null;
    link.hidden = panel.hidden;
    joined.hidden = !panel.hidden;
    for (const each of [rotateButton, mirrorButton, bendButton, shuffleButton]) each.hidden = ready;
    reuseButton.hidden = ready || !state.can_reuse;
    changeButton.hidden = !ready;
    readyButton.setAttribute("aria-disabled", String(ready));
    if (ready) setText(readyButton, t("place-waiting"));
    else setText(readyButton, state.opponent?.ready ? t("place-start") : t("place-ready"));
    if (drag?.moved) draw();
    else resetDraggedShips();
  }

  /** @param {Welcome} welcome A server that has restarted may have another address. */
  function onWelcome({ invitation, pace }) {
    if (!invitation || !pace) return;
    const note = t("place-invite-note", { pace });
    const { row, details } = linkPanel(invitation, {
      title: t("place-invite"),
      label: t("place-invite-link"),
      note,
    });
    setChildren(link, el("p", {}, t("place-send-link")), row);
    setChildren(panel, details);
    setText(joined, t("place-pace", { pace }));
  }

  return { element, update, onWelcome, onRefusal: resetDraggedShips };
}
