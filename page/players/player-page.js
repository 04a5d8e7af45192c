// The player's page: renaming, playing as someone else, and adding a device.

import { api, errorMessage } from "../host/api.js";
import { host } from "../host/host.js";
import { languagePicker } from "../language/picker.js";
import { t } from "../language/words.js";
import { askToConfirm, button, el, section, setText, showTextPage } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { currentRoute, navigate } from "../ui/navigation.js";
import { notificationSwitch } from "../ui/notifications.js";
import { devices, ownData } from "./account.js";
import { renameTo, switchTo } from "./header.js";
import { recoveryForm } from "./sign-in-page.js";

/** @import { You } from "../types" */

/**
 * @param {string} label
 * @param {string} verb
 * @param {(name: string) => Promise<void>} send
 */
function nameForm(label, verb, send, value = "") {
  const input = el("input", { name: "name", value, required: true, autocomplete: "off" });
  const field = el("label", { class: "field" }, el("span", {}, label), input);
  return form(el("button", {}, verb), ({ name = "" }) => send(name), field);
}

/** @param {string} name */
async function playAs(name) {
  await switchTo(name);
  const back = currentRoute().fields.get("back") ?? "";
  navigate(/^\/g\/[\w-]+$/.test(back) ? back : "/");
}

/** @param {You} you */
function otherPlayers(you) {
  const { unused } = you;
  const refusal = el("p", { class: "refusal", role: "alert" });
  /** @param {unknown} error */
  const refuse = (error) => setText(refusal, errorMessage(error));

  /**
   * @param {string} question
   * @param {() => Promise<You>} remove
   */
  function confirmedRemoval(question, remove) {
    return button(
      t("button-remove"),
      () => askToConfirm(question, t("button-remove"), () => remove().then(playerPage, refuse)),
      "quiet",
    );
  }

  /**
   * A player with no games is deleted. A server can also sign any other player out of this browser.
   * @param {string} name
   */
  function removeButton(name) {
    if (unused.includes(name)) {
      return confirmedRemoval(t("you-remove-unused", { name }), () => api.removePlayer(name));
    }
    const question = t("you-remove-from-browser", { name });
    return host.isServer && confirmedRemoval(question, () => api.forget(name));
  }

  /** @param {string} name */
  function row(name) {
    const play = button(t("button-play-as", { name }), () => playAs(name).catch(refuse));
    return el("div", { class: "row" }, play, removeButton(name));
  }
  return [...you.others.map(row), refusal];
}

/**
 * @param {import("../types").OfferedLabels[]} offered
 * @param {string | null} chosen
 */
function labelChoice(offered, chosen) {
  const outcome = el("p", { role: "status" });
  const radios = offered.map(({ style, summary }) => {
    const change = async () =>
      setText(outcome, await api.setLabels({ style }).then(() => t("you-saved"), errorMessage));
    const input = el("input", { type: "radio", name: "labels", checked: style === chosen, change });
    return el("label", { class: "choice" }, input, summary);
  });
  return el("div", { class: "part" }, el("fieldset", {}, el("legend", {}, t("you-labels")), ...radios), outcome);
}

export async function playerPage() {
  const [you, lobby] = await Promise.all([api.you(), api.lobby()]);
  const { name, labels } = you;
  if (name === null) {
    const advice = host.isServer ? t("you-played-before") : t("you-played-elsewhere");
    return showTextPage(
      t("you-who"),
      nameForm(t("you-name"), t("button-continue"), playAs),
      el("p", {}, advice),
      host.isServer && recoveryForm(),
    );
  }
  const rename = (/** @type {string} */ typed) => renameTo(typed).then(playerPage);
  showTextPage(
    t("you-title", { name }),
    section(
      t("you-somebody-else"),
      el("p", {}, t("you-somebody-else-about", { name })),
      ...otherPlayers(you),
      nameForm(t("form-their-name"), t("you-someone-new"), playAs),
    ),
    host.isServer && devices(name),
    section(
      t("you-new-name"),
      el("p", {}, t("you-new-name-about", { name })),
      nameForm(t("you-name"), t("you-rename"), rename, name),
    ),
    section(t("page-language"), languagePicker()),
    labelChoice(lobby.label_styles, labels),
    host.isServer && notificationSwitch(),
    host.isServer && ownData(name),
  );
}
