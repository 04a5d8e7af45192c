// The rule editor's drop-down lists, and the grids on which ships are drawn.

import { t } from "../language/words.js";
import { el } from "../ui/dom.js";
import { allowRepeats } from "../ui/double-press.js";

/** @import { Control, ControlOption } from "../types" */

/** @typedef {(control: Control, value: ControlOption["value"]) => void} Choose */

/**
 * A control's element, which is kept from one drawing to the next so that it keeps the focus and stays open.
 * @param {Control} first
 * @param {Choose} choose
 */
function controlRow(first, choose) {
  let control = first;
  let drawnOptions = "";
  const label = el("span");
  const select = el("select", {
    name: control.id,
    change: () => choose(control, control.options[select.selectedIndex]?.value ?? null),
  });
  const grid = el("div", { class: "drawing", role: "group", "aria-label": t("own-rules-drawing") });
  const element = el("div", {}, el("label", { class: "control" }, label, select), grid);

  /**
   * @param {number} row
   * @param {number} column
   */
  function square(row, column) {
    const name = t("own-rules-square", { row: row + 1, column: column + 1 });
    function click() {
      // The grid is changed at once, so that a second press need not wait for the host's answer to the first.
      const grid = control.grid.map((squares, y) => squares.map((isShip, x) => isShip !== (y === row && x === column)));
      update({ ...control, grid });
      choose(control, grid.map((squares) => squares.map((isShip) => (isShip ? "#" : ".")).join("")).join("/"));
    }
    return allowRepeats(el("button", { type: "button", "aria-label": name, click }));
  }

  /** @param {Control} latest */
  function update(latest) {
    control = latest;
    label.textContent = control.label;
    const labels = control.options.map((option) => option.label);
    if (String(labels) !== drawnOptions) select.replaceChildren(...labels.map((text) => el("option", {}, text)));
    drawnOptions = String(labels);
    select.selectedIndex = control.chosen;

    grid.hidden = control.grid.length === 0;
    if (grid.childElementCount === 0) {
      grid.append(...control.grid.flatMap((squares, row) => squares.map((_, column) => square(row, column))));
    }
    for (const [index, isShip] of control.grid.flat().entries()) {
      grid.children[index]?.setAttribute("aria-pressed", String(isShip));
    }
  }

  return { element, update };
}

/**
 * Draws the controls in their groups.
 * @param {HTMLElement} element
 * @param {Choose} choose
 */
export function controlList(element, choose) {
  /** @type {Map<string, HTMLFieldSetElement>} */
  const groups = new Map();
  /** @type {Map<string, ReturnType<typeof controlRow>>} */
  const rows = new Map();

  /** @param {string} name */
  function groupNamed(name) {
    const group = groups.get(name) ?? element.appendChild(el("fieldset", {}, el("legend", {}, name)));
    groups.set(name, group);
    return group;
  }

  /** @param {Control[]} controls */
  return (controls) => {
    for (const [id, row] of rows) {
      if (!controls.some((control) => control.id === id)) row.element.remove();
    }
    /** @type {Element | undefined} */
    let previous;
    for (const control of controls) {
      const group = groupNamed(control.heading);
      const row = rows.get(control.id) ?? controlRow(control, choose);
      rows.set(control.id, row);
      row.update(control);
      const before = previous?.parentElement === group ? previous : group.firstElementChild;
      if (row.element.parentElement !== group) before?.after(row.element);
      previous = row.element;
    }
  };
}
