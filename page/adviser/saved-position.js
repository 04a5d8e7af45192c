// The adviser's position is saved in the address, so that it can be shared, and in localStorage.

import { readLocal, writeLocal } from "../ui/local-storage.js";
import { addressWith, currentRoute, setAddressFields } from "../ui/navigation.js";

/** @import { Lobby } from "../types" */
/** @typedef {{ rules: import("../types").RulesChoice, board: string, shots?: number }} Position */

export const POSITIONS_KEY = "adviser";
export const LARGEST_SALVO = 20;
const MAX_UNDOS = 300;

/** @param {Position} position */
function toFields({ rules, board, shots }) {
  const fields = new URLSearchParams({ rules: typeof rules === "string" ? rules : JSON.stringify(rules) });
  if (shots) fields.set("shots", String(shots));
  if (board) fields.set("board", board);
  return fields;
}

/** @param {Position} position */
export function linkTo(position) {
  return addressWith(toFields(position));
}

/** @returns {Position | undefined} */
function fromAddress() {
  const { fields } = currentRoute();
  const rules = fields.get("rules");
  if (!rules) return undefined;
  const shots = Number(fields.get("shots"));
  const isSalvo = Number.isInteger(shots) && shots >= 1 && shots <= LARGEST_SALVO;
  return { rules: readRules(rules), board: fields.get("board") ?? "", shots: isSalvo ? shots : undefined };
}

/** @param {string} text The fields of a rule file, or a name. */
function readRules(text) {
  try {
    return text.startsWith("{") ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/**
 * @param {Lobby} lobby
 * @returns {Position}
 */
export function emptyPosition(lobby) {
  return { rules: lobby.rules[0]?.name ?? "classic", board: "" };
}

/**
 * A position in the address wins over the saved one, which Undo then brings back.
 * @param {Lobby} lobby
 * @returns {{ position: Position, earlier: Position[] }}
 */
export function initialPosition(lobby) {
  const stored = readLocal(POSITIONS_KEY, /** @type {Position[]} */ ([]));
  const earlier = Array.isArray(stored) ? stored : [];
  const linked = fromAddress();
  const last = earlier.at(-1);
  if (last && (!linked || String(toFields(linked)) === String(toFields(last)))) {
    return { position: last, earlier: earlier.slice(0, -1) };
  }
  return { position: linked ?? emptyPosition(lobby), earlier };
}

/**
 * @param {Position} position
 * @param {Position[]} earlier
 */
export function savePosition(position, earlier) {
  writeLocal(POSITIONS_KEY, [...earlier.slice(-MAX_UNDOS), position]);
  setAddressFields(toFields(position));
}
