// The parts of the player's page that only a server has: their devices, their games to take away, and leaving for good.

import { api, errorMessage, Refusal } from "../host/api.js";
import { API } from "../host/http.js";
import { t } from "../language/words.js";
import { askToConfirm, button, download, el, section, setChildren } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { linkPanel } from "../ui/link-panel.js";
import { redirect } from "../ui/navigation.js";
import { announcePlayerSwitch } from "./header.js";

/**
 * Shows what comes of an action in a place, or why it was refused.
 * @param {HTMLElement} place
 * @param {() => Promise<import("../ui/dom.js").Child[]>} act
 */
async function report(place, act) {
  setChildren(place, ...(await act().catch((error) => [el("p", { class: "refusal" }, errorMessage(error))])));
}

/** @param {string} name */
export function devices(name) {
  const place = el("div", { role: "status" });
  /**
   * @param {() => Promise<import("../types").Invitation>} make
   * @param {string} title
   * @param {string} note
   */
  const showLink = (make, title, note) =>
    report(place, async () => Object.values(linkPanel(await make(), { title, label: t("you-link"), note })));
  const add = () => showLink(api.newLink, t("you-scan"), t("you-link-note", { name }));
  const recover = () => showLink(api.newRecoveryLink, t("you-recovery"), t("you-recovery-note", { name }));
  const signOut = () => report(place, () => api.signOutOthers().then(() => [el("p", {}, t("you-signed-out"))]));
  const askToSignOut = () => askToConfirm(t("you-sign-out-question"), t("you-sign-out"), signOut);
  const buttons = [
    button(t("you-add-device"), add),
    button(t("you-recovery"), recover),
    button(t("you-sign-out"), askToSignOut),
  ];
  return section(t("you-other-device"), el("div", { class: "row" }, ...buttons), place);
}

async function allRecords() {
  const pages = [];
  for (let page = 1; ; page++) {
    const response = await fetch(`${API}/you/records?page=${page}`);
    if (!response.ok) throw new Refusal(await response.json());
    const records = await response.text();
    if (records === "") return pages.reverse().join("\n");
    pages.push(records);
  }
}

/** @param {string} name */
export function ownData(name) {
  const place = el("div", { role: "status" });
  async function save() {
    const records = await allRecords();
    if (records === "") return [el("p", {}, t("you-no-records"))];
    download("battleship-games.txt", records);
    return [];
  }
  /** @param {Record<string, string>} values */
  async function erase({ erased = "" }) {
    await api.erase(erased);
    announcePlayerSwitch();
    redirect("/");
  }
  const input = el("input", { name: "erased", required: true, autocomplete: "off" });
  const field = el("label", { class: "field" }, el("span", {}, t("you-erase-type", { name })), input);
  return section(
    t("you-data"),
    el(
      "div",
      { class: "row" },
      button(t("you-download"), () => report(place, save)),
    ),
    place,
    el(
      "details",
      {},
      el("summary", {}, t("you-erase")),
      el("p", {}, t("you-erase-about")),
      form(el("button", {}, t("you-erase-now")), erase, field),
    ),
  );
}
