// The rule editor's drop-down lists.

import { el } from "../ui/dom.js";

/** @import { Control } from "../types" */

/**
 * @param {Control} control
 * @param {(control: Control, option: number) => void} choose
 */
function controlRow(control, choose) {
  const options = control.options.map(({ label }, index) =>
    el("option", { selected: index === control.chosen }, label),
  );
  const select = el("select", { name: control.id, change: () => choose(control, select.selectedIndex) }, ...options);
  return el("label", { class: "control" }, el("span", {}, control.label), select);
}

/**
 * Draws the controls in their groups. An unchanged row is reused, so that it keeps the focus and stays open.
 * @param {HTMLElement} element
 * @param {(control: Control, option: number) => void} choose
 */
export function controlList(element, choose) {
  /** @type {Map<string, HTMLFieldSetElement>} */
  const groups = new Map();
  /** @type {Map<string, HTMLElement>} */
  let rows = new Map();

  /** @param {string} name */
  function groupNamed(name) {
    const group = groups.get(name) ?? element.appendChild(el("fieldset", {}, el("legend", {}, name)));
    groups.set(name, group);
    return group;
  }

  /** @param {Control[]} controls */
  return (controls) => {
    /** @param {Control} control */
    const keyOf = ({ id, label, options }) => JSON.stringify([id, label, options]);
    const earlier = rows;
    rows = new Map(controls.map((each) => [keyOf(each), earlier.get(keyOf(each)) ?? controlRow(each, choose)]));
    for (const [key, row] of earlier) {
      if (!rows.has(key)) row.remove();
    }
    /** @type {Element | undefined} */
    let previous;
    for (const control of controls) {
      const group = groupNamed(control.heading);
      const row = /** @type {HTMLElement} */ (rows.get(keyOf(control)));
      if (!row.isConnected) (previous?.parentElement === group ? previous : group.firstElementChild)?.after(row);
      previous = row;
    }
  };
}
