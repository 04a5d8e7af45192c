// Choosing the rules and the opponent.

import { api } from "../host/api.js";
import { host } from "../host/host.js";
import { ownName, t } from "../language/words.js";
import { memberList, nameField, withTypedName } from "../players/name-field.js";
import { lastChoice, saveLastChoice } from "../rules/own-rules.js";
import { el, setText, withCode } from "../ui/dom.js";
import { form, radioGroup, valuesOf } from "../ui/form.js";
import { hrefFor, navigate } from "../ui/navigation.js";

/** @import { OwnRules } from "../rules/own-rules.js" */
/** @import { Lobby, Pace } from "../types" */

const FRIEND = "friend";
const ANYONE = "anyone";

/** The fields for a game against a friend on another device. */
function remoteFriendFields() {
  const member = memberField(t("form-nobody"));
  return {
    summary: t("form-remote-friend"),
    fields: [el("label", { class: "field" }, el("span", {}, t("form-member")), member, memberList())],
    verb: () => (member.value.trim() ? t("form-challenge") : t("form-get-link")),
  };
}

function sharedDeviceFields() {
  const howToInvite = el("p", { class: "quiet" }, ...withCode(t("form-needs-server")));
  const field = el(
    "label",
    { class: "field" },
    el("span", {}, t("form-their-name")),
    memberField(t("second-player")),
    memberList(),
  );
  return {
    summary: t("form-shared-friend"),
    fields: [field, howToInvite],
    verb: () => t("form-play-shared"),
  };
}

/**
 * @param {"rules" | "level"} kind
 * @param {{ name: string, summary: string }[]} options
 */
function labelled(kind, options) {
  return options.map((option) => ({ ...option, label: ownName(kind, option.name) }));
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
  const rules = radioGroup(t("page-rules"), "rules", labelled("rules", ruleSets), last.rules);
  const change = el("a", { class: "change" });
  const friend = host.isServer ? remoteFriendFields() : sharedDeviceFields();
  const offered = [
    ...labelled("level", lobby.levels),
    { name: FRIEND, label: t("form-friend"), summary: friend.summary },
    ...(host.isServer ? [{ name: ANYONE, label: t("form-anyone"), summary: t("form-anyone-about") }] : []),
  ];
  const opponents = radioGroup(t("form-opponent"), "opponent", offered, last.opponent ?? lobby.default_level);
  const play = el("button", { class: "primary" });
  const paces = host.isServer && radioGroup(t("form-pace"), "pace", lobby.paces, lobby.default_pace);
  const withFriend = el("fieldset", { class: "with-friend" }, ...friend.fields);
  const columns = el(
    "div",
    { class: "columns" },
    el("div", {}, rules, backToEditor ?? change),
    el("div", {}, opponents, paces, withFriend),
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
    setText(change, t("form-change-rules", { rules: ownName("rules", name) }));
    opponents.disabled = ruleSets.find((each) => each.name === name)?.players === 1;
    withFriend.disabled = valuesOf(element).opponent !== FRIEND;
    withFriend.hidden = withFriend.disabled;
    const isWithAnyone = valuesOf(element).opponent === ANYONE;
    if (paces) paces.hidden = withFriend.hidden && !isWithAnyone;
    if (opponents.disabled) setText(play, t("hunt-start"));
    else if (isWithAnyone) setText(play, t("form-play-anyone"));
    else if (withFriend.disabled) setText(play, t("form-play-computer"));
    else setText(play, friend.verb());
  }
  element.addEventListener("input", update);
  opponents.addEventListener("change", () =>
    (withFriend.hidden && paces ? paces : withFriend).scrollIntoView({ block: "nearest" }),
  );
  update();
  return element;
}

/**
 * Sends a form for a game with anyone: with a player who is waiting, or else under its own rules if anyone could want those.
 * @param {HTMLFormElement} element
 * @param {Lobby} lobby
 * @param {import("../types").Seeker} [seeker]
 */
export function playAnyone(element, lobby, seeker) {
  const chosen = valuesOf(element);
  const forTwo = lobby.rules.filter(({ players }) => players === 2);
  const rules = seeker?.rules ?? (forTwo.find(({ name }) => name === chosen.rules) ?? forTwo[0])?.name;
  for (const [name, value] of Object.entries({ rules, opponent: ANYONE, pace: seeker?.pace ?? chosen.pace })) {
    for (const radio of element.querySelectorAll("input"))
      if (radio.name === name) radio.checked = radio.value === value;
  }
  element.dispatchEvent(new Event("input"));
  element.requestSubmit();
}
