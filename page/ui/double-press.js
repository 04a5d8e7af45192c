// Guards against double presses.
//
// The second half of a double press is dropped, because the first may have put another control under the finger.

import { readLocal, writeLocal } from "./local-storage.js";

/** @typedef {{ x: number, y: number, time: number, byKey: boolean }} Press */

const DOUBLE_MS = 450;
const NEAR_PX = 24;
/** The last press is stored, since it may lead to another page. */
const LAST_PRESS = "press";

let last = readLocal(LAST_PRESS, /** @type {Press | null} */ (null));
let lastPointer = "";

/**
 * The time at which an event happened, which on a busy page is before it is handled.
 * @param {Event} event
 */
function timeOf(event) {
  return Date.now() - (performance.now() - event.timeStamp);
}

/** @param {Event} event */
function pressJustBefore(event) {
  return last && Math.abs(timeOf(event) - last.time) < DOUBLE_MS ? last : null;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function checkClick(event) {
  const press = { x: event.clientX, y: event.clientY, time: timeOf(event), byKey: event.detail === 0 };
  const earlier = pressJustBefore(event);
  if (earlier && !press.byKey && Math.hypot(press.x - earlier.x, press.y - earlier.y) < NEAR_PX) return drop(event);
  const control = event.target instanceof Element ? event.target.closest("button, a") : null;
  last = control && !control.hasAttribute("data-repeats") ? press : null;
  if (last) writeLocal(LAST_PRESS, last);
}

/** @param {KeyboardEvent} event */
function checkKey(event) {
  const presses = event.key === "Enter" || (event.key === " " && !(event.target instanceof HTMLInputElement));
  if (!presses) last = null;
  else if (pressJustBefore(event)?.byKey || (event.repeat && last)) drop(event);
}

/** @param {PointerEvent} event */
function notePointer(event) {
  lastPointer = event.pointerType;
}

/**
 * What made a click: `mouse`, `touch`, `pen`, or nothing for a key or a script.
 *
 * Some browsers give a click no pointer type, or call a finger a mouse, so the latest `pointerdown` counts too. A busy
 * page gets several of those before their clicks, and a tap can go down just outside the element that it clicks.
 * @param {MouseEvent & { pointerType?: string }} click
 */
export function pointerOf({ pointerType, detail }) {
  if (pointerType === "touch" || pointerType === "pen") return pointerType;
  return detail === 0 ? "" : lastPointer;
}

/**
 * @param {Event} first
 * @param {Event} second
 */
export function isDoublePress(first, second) {
  return second.timeStamp - first.timeStamp < DOUBLE_MS;
}

export function ignoreDoublePresses() {
  addEventListener("pointerdown", notePointer, true);
  addEventListener("click", checkClick, true);
  addEventListener("keydown", checkKey, true);
}

/**
 * Exempts a button that is meant to be pressed repeatedly.
 * @param {HTMLButtonElement} button
 */
export function allowRepeats(button) {
  button.toggleAttribute("data-repeats", true);
  return button;
}
