// Shortcuts that work on any keyboard layout.

/** @type {Partial<Record<string, string>>} */
const ARROWS = { h: "ArrowLeft", j: "ArrowDown", k: "ArrowUp", l: "ArrowRight" };

/**
 * The Latin letter that a key types or, in another alphabet's layout, the one that is written on it. A key that is
 * pressed with a modifier has none.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !/^\p{L}$/u.test(key)) return "";
  return (/[a-z]/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/**
 * The key's name, with h, j, k and l as the arrows.
 * @param {KeyboardEvent} event
 */
export function arrowOf(event) {
  return ARROWS[letterOf(event)] ?? event.key;
}
