// Placing a fleet by dragging, tapping or keys. The table says whether each move is legal.

import { board, cellsOf } from "./board.js";
import { button, el, fill, say } from "./dom.js";
import { linkPanel } from "./invitation.js";
import { notificationSwitch } from "./notifications.js";

/** @import { Frame } from "./frame.js" */
/** @import { PlacingState, ToldShip, Welcome } from "./types" */

const HELP = "Drag a ship, or choose it and then its new place. Choose it again, or press R, to turn it.";
/** A pointer that moves fewer pixels than this has tapped, and not dragged. */
const DRAG_DISTANCE = 8;

/**
 * @param {Welcome} welcome
 * @param {Frame} frame
 */
export function placing({ rules }, frame) {
  const width = rules.columns.length;
  /** @type {ToldShip[]} */
  let ships = [];
  let ready = false;
  /** @type {number | null} */
  let selectedSlot = null;
  /** @type {{ ship: ToldShip, x: number, y: number, moved: boolean } | null} */
  let drag = null;
  let justDragged = false;

  const sea = board(rules, "Your fleet", choose);
  const turnButton = button("Turn", () => rotate(selected()));
  const shuffleButton = button("Shuffle", () => frame.send({ type: "shuffle" }));
  const readyButton = button("Ready", () => frame.send({ type: ready ? "unready" : "ready" }), "primary");
  const leaveButton = button("Leave this game", () => frame.send({ type: "leave" }), "quiet");
  const panel = el("div");
  const buttons = el("div", { class: "row" }, turnButton, shuffleButton, readyButton);
  const controls = el("div", { class: "controls" }, frame.message, buttons);
  const element = el("div", { class: "placing" }, panel, sea.element, controls, leaveButton);

  function selected() {
    return ships.find((ship) => ship.slot === selectedSlot);
  }

  /** @param {number} index */
  function shipAt(index) {
    return ships.find((ship) => cellsOf(rules, ship).includes(index));
  }

  function draw() {
    const ship = selected();
    sea.draw({ ships, selected: selectedSlot });
    turnButton.disabled = ready || !ship;
    shuffleButton.disabled = ready;
    if (ready) frame.tell("Your fleet is ready.");
    else if (ship) frame.tell(`${ship.whereabouts}. Choose its new place, or choose it again to turn it.`);
    else frame.tell(HELP);
  }

  /** @param {ToldShip | undefined} ship */
  function rotate(ship) {
    if (!ship) return;
    selectedSlot = ship.slot;
    frame.send({ type: "rotate", ship: ship.slot });
  }

  /**
   * Asks for a ship's top or left end to be at a row and column, or as near as the edges allow.
   * @param {ToldShip} ship
   * @param {number} row
   * @param {number} column
   */
  function move(ship, row, column) {
    const tall = ship.direction === "down" ? ship.size : 1;
    const wide = ship.direction === "down" ? 1 : ship.size;
    const top = Math.max(0, Math.min(row, rules.rows.length - tall));
    const left = Math.max(0, Math.min(column, width - wide));
    const at = rules.cells[top * width + left];
    if (at) frame.send({ type: "move", ship: ship.slot, at, direction: ship.direction });
  }

  /** @param {number} index */
  function choose(index) {
    if (ready || justDragged) return;
    const chosen = shipAt(index);
    const held = selected();
    if (chosen && chosen === held) {
      rotate(chosen);
    } else if (chosen) {
      selectedSlot = chosen.slot;
      draw();
    } else if (held) {
      move(held, Math.floor(index / width), index % width);
    }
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
    const drawing = sea.fleet.children[ships.findIndex((ship) => ship.slot === slot)];
    if (drag.moved && drawing instanceof HTMLElement) drawing.style.setProperty("translate", `${x}px ${y}px`);
  }

  /** @param {PointerEvent} event */
  function endDrag(event) {
    if (drag?.moved) {
      const cellSide = sea.grid.getBoundingClientRect().width / width;
      const start = rules.cells.indexOf(drag.ship.at);
      const row = Math.floor(start / width) + Math.round((event.clientY - drag.y) / cellSide);
      const column = (start % width) + Math.round((event.clientX - drag.x) / cellSide);
      selectedSlot = drag.ship.slot;
      move(drag.ship, row, column);
      // The click that ends a drag is no choice of a cell.
      justDragged = true;
      setTimeout(() => {
        justDragged = false;
      });
    }
    drag = null;
  }

  sea.grid.addEventListener("keydown", (event) => {
    const isTurn = event.key.toLowerCase() === "r" && !event.ctrlKey && !event.metaKey;
    if (isTurn && !ready) rotate(shipAt(sea.focused()) ?? selected());
  });
  sea.grid.addEventListener("pointerdown", startDrag);
  addEventListener("pointermove", continueDrag);
  addEventListener("pointerup", endDrag);
  addEventListener("pointercancel", () => {
    drag = null;
    draw();
  });

  /** @param {PlacingState} state */
  function update(state) {
    ships = state.ships;
    ready = state.ready;
    if (ready) selectedSlot = null;
    panel.hidden = state.opponent !== null;
    element.classList.toggle("inviting", state.opponent === null);
    if (ready) say(readyButton, "Change my fleet");
    else say(readyButton, state.opponent?.ready ? "Start" : "Ready");
    draw();
  }

  /** @param {Welcome} welcome A server that has restarted may have another address. */
  function welcomed({ invitation, pace }) {
    const note = `The first to accept it takes the seat. The pace is ${pace}.`;
    const words = { title: "Invite a friend", label: "The link for your friend", note };
    fill(panel, invitation && linkPanel(invitation, words), invitation && notificationSwitch());
  }

  return { element, update, welcomed, refused: draw };
}
