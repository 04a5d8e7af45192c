// Choosing the rules and the opponent.

import { api } from "./api.js";
import { el, say } from "./dom.js";
import { choices, form, nameField, valuesOf } from "./form.js";
import { lastChoice, rememberChoice } from "./own-rules.js";

/** @import { OwnRules } from "./own-rules.js" */
/** @import { Lobby } from "./types" */

const FRIEND = { name: "friend", summary: "get a link to send; the first to accept it plays" };

/**
 * @param {Lobby} offer
 * @param {OwnRules[]} own
 */
export function newGameForm(offer, own) {
  const ruleSets = [...offer.rules, ...own];
  const last = lastChoice();
  const rules = choices("Rules", "rules", ruleSets, last.rules ?? "classic");
  const change = el("a", { class: "change" });
  const opponents = choices("Opponent", "opponent", [...offer.levels, FRIEND], last.opponent ?? offer.default_level);
  const play = el("button", { class: "primary" });
  const columns = el("div", { class: "columns" }, el("div", {}, rules, change), opponents);
  const element = form(play, start, columns, nameField(offer.you));

  /** @param {Record<string, string>} values */
  async function start({ rules: name, opponent, name: player }) {
    const file = own.find((each) => each.name === name)?.file;
    const { id } = await api.create({ rules: file ?? name, opponent, name: player });
    rememberChoice(opponent ? { rules: name, opponent } : { rules: name });
    location.assign(`/g/${id}`);
  }

  function update() {
    const name = valuesOf(element).rules ?? "";
    change.href = `/rules?${new URLSearchParams({ from: name })}`;
    say(change, `Change the board, the fleet or the rules of ${name}…`);
    opponents.disabled = ruleSets.find((each) => each.name === name)?.players === 1;
    if (opponents.disabled) say(play, "Start the hunt");
    else if (valuesOf(element).opponent === FRIEND.name) say(play, "Get a link for a friend");
    else say(play, "Play the computer");
  }
  element.addEventListener("change", update);
  update();
  return element;
}
