// Choosing the rules and the opponent.

import { api } from "../host/api.js";
import { host } from "../host/host.js";
import { memberList, nameField, withTypedName } from "../players/name-field.js";
import { lastChoice, saveLastChoice } from "../rules/own-rules.js";
import { el, setText } from "../ui/dom.js";
import { form, radioGroup, valuesOf } from "../ui/form.js";
import { hrefFor, navigate } from "../ui/navigation.js";

/** @import { OwnRules } from "../rules/own-rules.js" */
/** @import { Lobby, Pace } from "../types" */

const FRIEND = "friend";

/**
 * The fields for a game against a friend on another device.
 * @param {Lobby} lobby
 */
function remoteFriendFields(lobby) {
  const member = memberField("Nobody: get a link");
  return {
    summary: "send a link, or challenge a member by name",
    fields: [
      radioGroup("Pace", "pace", lobby.paces, lobby.default_pace),
      el("label", { class: "field" }, el("span", {}, "Challenge a member"), member, memberList()),
    ],
    verb: () => (member.value.trim() ? "Send the challenge" : "Get a link for a friend"),
  };
}

function sharedDeviceFields() {
  const howToInvite = el(
    "p",
    { class: "quiet" },
    "A friend on another device needs a server. On a computer with the battleship program, run ",
    el("code", {}, "battleship serve --lan"),
    ", and invite them from the site that it shows.",
  );
  const field = el("label", { class: "field" }, el("span", {}, "Their name"), memberField("Player 2"), memberList());
  return {
    summary: "two people, passing this device",
    fields: [field, howToInvite],
    verb: () => "Play on this device",
  };
}

/** @param {string} placeholder */
function memberField(placeholder) {
  return el("input", { name: "challenge", list: "members", placeholder, autocomplete: "off" });
}

/**
 * @param {Lobby} lobby
 * @param {OwnRules[]} own
 * @param {HTMLElement} [backToEditor] For rules that are not stored, which no link could name.
 */
export function newGameForm(lobby, own, backToEditor) {
  const ruleSets = [...lobby.rules, ...own];
  const last = lastChoice();
  const rules = radioGroup("Rules", "rules", ruleSets, last.rules ?? "classic");
  const change = el("a", { class: "change" });
  const friend = host.isServer ? remoteFriendFields(lobby) : sharedDeviceFields();
  const offered = [...lobby.levels, { name: FRIEND, summary: friend.summary }];
  const opponents = radioGroup("Opponent", "opponent", offered, last.opponent ?? lobby.default_level);
  const play = el("button", { class: "primary" });
  const withFriend = el("fieldset", { class: "with-friend" }, ...friend.fields);
  const columns = el(
    "div",
    { class: "columns" },
    el("div", {}, rules, backToEditor ?? change),
    el("div", {}, opponents, withFriend),
  );
  const element = form(play, start, nameField(lobby.you), columns);

  /** @param {Record<string, string>} values */
  async function start({ rules: name, opponent, name: player, pace, challenge }) {
    const file = own.find((each) => each.name === name)?.file;
    const terms = { pace: /** @type {Pace | undefined} */ (pace), challenge: challenge?.trim() || undefined };
    const { id } = await withTypedName(player, (who) =>
      api.create({ rules: file ?? name, opponent, ...terms, ...who }),
    );
    saveLastChoice(opponent ? { rules: name, opponent } : { rules: name });
    navigate(`/g/${id}`);
  }

  function update() {
    const name = valuesOf(element).rules ?? "";
    change.href = hrefFor(`/rules?${new URLSearchParams({ from: name })}`);
    setText(change, `Change the board, the fleet or the rules of ${name}…`);
    opponents.disabled = ruleSets.find((each) => each.name === name)?.players === 1;
    withFriend.disabled = valuesOf(element).opponent !== FRIEND;
    withFriend.hidden = withFriend.disabled;
    if (opponents.disabled) setText(play, "Start the hunt");
    else if (withFriend.disabled) setText(play, "Play the computer");
    else setText(play, friend.verb());
  }
  element.addEventListener("input", update);
  opponents.addEventListener("change", () => withFriend.scrollIntoView({ block: "nearest" }));
  update();
  return element;
}
