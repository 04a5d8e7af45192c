// The player's page: renaming, playing as someone else, and adding a device.

import { api, errorMessage } from "../host/api.js";
import { host } from "../host/host.js";
import { askToConfirm, button, el, section, setChildren, setText, showTextPage } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { linkPanel } from "../ui/link-panel.js";
import { currentRoute, navigate } from "../ui/navigation.js";
import { notificationSwitch } from "../ui/notifications.js";
import { renameTo, switchTo } from "./header.js";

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
    return button("Remove", () => askToConfirm(question, "Remove", () => remove().then(playerPage, refuse)), "quiet");
  }

  /**
   * A player with no games is deleted. A server can also sign any other player out of this browser.
   * @param {string} name
   */
  function removeButton(name) {
    if (unused.includes(name)) {
      return confirmedRemoval(`Remove ${name}? They have no games.`, () => api.removePlayer(name));
    }
    const question = `Remove ${name} from this browser? They keep their games, and need a sign-in link to come back.`;
    return host.isServer && confirmedRemoval(question, () => api.forget(name));
  }

  /** @param {string} name */
  function row(name) {
    const play = button(`Play as ${name}`, () => playAs(name).catch(refuse));
    return el("div", { class: "row" }, play, removeButton(name));
  }
  return [...you.others.map(row), refusal];
}

/** @param {string} name */
function anotherDevice(name) {
  const place = el("div", { role: "status" });
  async function add() {
    try {
      const note = `Open it on your other device, or give it to battleship join. It works once, within a day, and whoever opens it is ${name}.`;
      const { row, details } = linkPanel(await api.newLink(), {
        title: "Or scan it",
        label: "Your sign-in link",
        note,
      });
      setChildren(place, row, details);
    } catch (error) {
      setChildren(place, el("p", { class: "refusal" }, errorMessage(error)));
    }
  }
  return section("On another phone or computer", el("div", { class: "row" }, button("Add a device", add)), place);
}

/**
 * @param {import("../types").OfferedLabels[]} offered
 * @param {string | null} chosen
 */
function labelChoice(offered, chosen) {
  const outcome = el("p", { role: "status" });
  const radios = offered.map(({ style, summary }) => {
    const change = async () => setText(outcome, await api.setLabels({ style }).then(() => "Saved.", errorMessage));
    const input = el("input", { type: "radio", name: "labels", checked: style === chosen, change });
    return el("label", { class: "choice" }, input, summary);
  });
  return el(
    "div",
    { class: "part" },
    el("fieldset", {}, el("legend", {}, "How cells are labelled"), ...radios),
    outcome,
  );
}

export async function playerPage() {
  const [you, lobby] = await Promise.all([api.you(), api.lobby()]);
  const { name, labels } = you;
  if (name === null) {
    const advice = host.isServer
      ? 'Played here before? On that device, choose your name at the top, and then "Add a device".'
      : "Played on another device? Under Games, choose Back up there and Restore here.";
    return showTextPage("Who are you?", nameForm("Your name", "Continue", playAs), el("p", {}, advice));
  }
  const rename = (/** @type {string} */ typed) => renameTo(typed).then(playerPage);
  showTextPage(
    `You are ${name}`,
    section(
      "Somebody else at this device",
      el("p", {}, `They get games and points of their own, and ${name} can come back here.`),
      ...otherPlayers(you),
      nameForm("Their name", "Play as someone new", playAs),
    ),
    host.isServer && anotherDevice(name),
    section(
      "A new name for yourself",
      el("p", {}, `All of ${name}'s games and points go with it.`),
      nameForm("Your name", "Rename", rename, name),
    ),
    labelChoice(lobby.label_styles, labels),
    host.isServer && notificationSwitch(),
  );
}
