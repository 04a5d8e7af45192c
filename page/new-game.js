// Choosing the rules and the opponent.

import { go, link } from "./address.js";
import { api } from "./api.js";
import { el, say } from "./dom.js";
import { choices, form, valuesOf } from "./form.js";
import { identityField, memberList, signInAs } from "./identity.js";
import { lastChoice, rememberChoice } from "./own-rules.js";

/** @import { OwnRules } from "./own-rules.js" */
/** @import { Lobby, Pace } from "./types" */

const FRIEND = { name: "friend", summary: "send a link, or challenge a member by name" };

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
  const member = el("input", {
    name: "challenge",
    list: "members",
    placeholder: "Nobody: get a link",
    autocomplete: "off",
  });
  const withFriend = el(
    "fieldset",
    { class: "with-friend" },
    choices("Pace", "pace", offer.paces, offer.default_pace),
    el("label", { class: "field" }, el("span", {}, "Challenge a member"), member, memberList()),
  );
  const columns = el("div", { class: "columns" }, el("div", {}, rules, change), el("div", {}, opponents, withFriend));
  const element = form(play, start, identityField(offer.you), columns);

  /** @param {Record<string, string>} values */
  async function start({ rules: name, opponent, name: player, pace, challenge }) {
    const file = own.find((each) => each.name === name)?.file;
    await signInAs(player);
    const friend = { pace: /** @type {Pace | undefined} */ (pace), challenge: challenge?.trim() || undefined };
    const { id } = await api.create({ rules: file ?? name, opponent, ...friend });
    rememberChoice(opponent ? { rules: name, opponent } : { rules: name });
    go(`/g/${id}`);
  }

  function update() {
    const name = valuesOf(element).rules ?? "";
    change.href = link(`/rules?${new URLSearchParams({ from: name })}`);
    say(change, `Change the board, the fleet or the rules of ${name}…`);
    opponents.disabled = ruleSets.find((each) => each.name === name)?.players === 1;
    withFriend.disabled = valuesOf(element).opponent !== FRIEND.name;
    withFriend.hidden = withFriend.disabled;
    if (opponents.disabled) say(play, "Start the hunt");
    else if (withFriend.disabled) say(play, "Play the computer");
    else say(play, member.value.trim() ? "Send the challenge" : "Get a link for a friend");
  }
  element.addEventListener("input", update);
  update();
  return element;
}
