// Placing a fleet by dragging, tapping or keys. The server says whether each move is legal.

import { board, cellsOf } from "./board.js";
import { button, el, say } from "./dom.js";
import { invitationPanel } from "./invitation.js";

const HELP = "Drag a ship, or choose it and then its new place. Choose it again, or press R, to turn it.";

/**
 * @param {import("./types").Welcome} welcome
 * @param {import("./room.js").Frame} frame
 */
export function placing({ rules, invitation }, { send, headline, message }) {
  const width = rules.columns.length;
  /** @type {import("./types").Ship[]} */
  let ships = [];
  let ready = false;
  let selected = -1;
  /** @type {{ ship: number, x: number, y: number, moved: boolean } | null} */
  let drag = null;
  let justDragged = false;

  const sea = board(rules, "Your fleet", choose);
  const turn = button("Turn", () => send({ type: "rotate", ship: selected }));
  const shuffle = button("Shuffle", () => send({ type: "shuffle" }));
  const accept = button("Ready", () => send({ type: ready ? "unready" : "ready" }), "primary");
  const leave = button("Leave this game", () => send({ type: "leave" }), "quiet");
  const panel = invitation && invitationPanel(invitation);
  const controls = el("div", { class: "controls" }, message, el("div", { class: "row" }, turn, shuffle, accept));
  const element = el("div", { class: "placing" }, panel, sea.element, controls, leave);

  /** @param {number} index */
  const shipAt = (index) => ships.findIndex((ship) => cellsOf(rules, ship).includes(index));

  function draw() {
    sea.draw({ ships, selected });
    turn.disabled = ready || selected < 0;
    shuffle.disabled = ready;
    const ship = ships[selected];
    const where = ship && `${ship.name} at ${rules.labels[rules.cells.indexOf(ship.at)]}, ${ship.direction}.`;
    message.classList.remove("refusal");
    say(
      message,
      ready ? "Your fleet is ready." : where ? `${where} Choose its new place, or choose it again to turn it.` : HELP,
    );
  }

  /**
   * Asks for a ship's top or left end to be at a row and column, or as near as the edges allow.
   * @param {number} index
   * @param {number} row
   * @param {number} column
   */
  function move(index, row, column) {
    const ship = ships[index];
    if (!ship) return;
    const [tall, wide] = ship.direction === "down" ? [ship.size, 1] : [1, ship.size];
    const top = Math.max(0, Math.min(row, rules.rows.length - tall));
    const left = Math.max(0, Math.min(column, width - wide));
    send({ type: "move", ship: index, at: rules.cells[top * width + left], direction: ship.direction });
  }

  /** @param {number} index */
  function choose(index) {
    const ship = shipAt(index);
    if (ready || justDragged) return;
    if (ship < 0) move(selected, Math.floor(index / width), index % width);
    else if (ship === selected) send({ type: "rotate", ship });
    else {
      selected = ship;
      draw();
    }
  }

  sea.grid.addEventListener("keydown", (event) => {
    const ship = shipAt(sea.focused()) < 0 ? selected : shipAt(sea.focused());
    if (event.key.toLowerCase() !== "r" || event.ctrlKey || event.metaKey || ready || ship < 0) return;
    selected = ship;
    send({ type: "rotate", ship });
  });
  sea.grid.addEventListener("pointerdown", (event) => {
    const ship = shipAt(rules.cells.indexOf(/** @type {HTMLElement} */ (event.target).dataset.cell ?? ""));
    justDragged = false;
    drag = ready || ship < 0 ? null : { ship, x: event.clientX, y: event.clientY, moved: false };
  });
  addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.moved ||= Math.hypot(x, y) > 8;
    const drawing = /** @type {HTMLElement | undefined} */ (sea.fleet.children[drag.ship]);
    if (drag.moved) drawing?.style.setProperty("translate", `${x}px ${y}px`);
  });
  addEventListener("pointerup", (event) => {
    if (drag?.moved) {
      const side = sea.grid.getBoundingClientRect().width / width;
      const start = rules.cells.indexOf(ships[drag.ship]?.at ?? "");
      [selected, justDragged] = [drag.ship, true];
      setTimeout(() => (justDragged = false));
      move(
        drag.ship,
        Math.floor(start / width) + Math.round((event.clientY - drag.y) / side),
        (start % width) + Math.round((event.clientX - drag.x) / side),
      );
    }
    drag = null;
  });
  addEventListener("pointercancel", () => {
    drag = null;
    draw();
  });

  /** @param {import("./types").Placing} state */
  function update(state) {
    ({ ships, ready } = state);
    if (ready) selected = -1;
    if (panel) panel.hidden = state.opponent !== null;
    element.classList.toggle("inviting", state.opponent === null);
    headline(ready ? `Waiting for ${state.opponent?.name ?? "a friend"}` : "Place your fleet", !ready);
    say(accept, ready ? "Change my fleet" : state.opponent?.ready ? "Start" : "Ready");
    draw();
  }

  return { element, update, refused: draw };
}
