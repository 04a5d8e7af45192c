// The player's name in a form. Starting or joining a game may name a newcomer, and never renames anyone.

import { api } from "../host/api.js";
import { t } from "../language/words.js";
import { el, SLOT, withElement } from "../ui/dom.js";
import { currentRoute, hrefFor } from "../ui/navigation.js";
import { announcePlayerSwitch } from "./header.js";

/** @param {string | null} you */
export function nameField(you) {
  if (you === null) {
    const input = el("input", { name: "name", placeholder: t("guest"), autocomplete: "nickname" });
    return el("label", { class: "field identity" }, el("span", {}, t("you-name")), input);
  }
  const href = hrefFor(`/you?${new URLSearchParams({ back: currentRoute().path })}`);
  const name = el("strong", { "data-you": true }, you);
  const playingAs = withElement(t("you-playing-as", { name: SLOT }), name);
  return el("p", { class: "identity" }, ...playingAs, " ", el("a", { href }, t("you-not-you")));
}

/**
 * Sends the typed name, if any, with the request for a seat, so that a refused request creates no player.
 * @template T
 * @param {string | undefined} typed
 * @param {(identity: { play_as?: string }) => Promise<T>} takeSeat
 */
export async function withTypedName(typed, takeSeat) {
  if (!typed?.trim()) return takeSeat({});
  const answer = await takeSeat({ play_as: typed });
  announcePlayerSwitch();
  return answer;
}

/** The names that can be challenged, as a list for a field to offer. */
export function memberList() {
  const list = el("datalist", { id: "members" });
  api.members().then(
    (names) => list.append(...names.map((name) => el("option", { value: name }))),
    () => list.remove(),
  );
  return list;
}
