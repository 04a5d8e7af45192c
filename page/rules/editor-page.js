// The rule editor. The host sends the controls to draw, so the page knows no rules.

import { api, errorMessage, isTemporary } from "../host/api.js";
import { t } from "../language/words.js";
import { newGameForm } from "../lobby/new-game-form.js";
import { askToConfirm, button, download, el, setChildren, setText, showPage } from "../ui/dom.js";
import { currentRoute, navigate, pageSignal, reload, setAddressFields } from "../ui/navigation.js";
import { controlList } from "./controls.js";
import { openRuleFileButton } from "./open-file.js";
import { findOwnRules, ownRules, removeOwnRules, saveLastChoice, saveOwnRules } from "./own-rules.js";

/** @import { Control, ControlOption, EditedRules, Lobby, RulesEdit, RulesSheet } from "../types" */

const RETRY_MS = 2000;

/**
 * The work in progress, which the address keeps so that a reload loses nothing.
 * @returns {Pick<RulesEdit, "chosen" | "name">}
 */
function workInAddress() {
  const { fields } = currentRoute();
  const name = fields.get("name") ?? undefined;
  try {
    return { name, chosen: { ...JSON.parse(fields.get("chosen") ?? "{}") } };
  } catch {
    return { name, chosen: {} };
  }
}

/**
 * Saves the rules, and goes on to the choice of an opponent.
 * @param {RulesSheet} rules
 * @param {Lobby} lobby
 */
function useRules(rules, lobby) {
  const isNew = !findOwnRules(rules.name);
  if ((isNew && ownRules().length >= lobby.most_own_rules) || !saveOwnRules(rules)) {
    const why = t("own-rules-full");
    const form = newGameForm({ ...lobby, rules: [] }, [rules], button(t("own-rules-change"), reload, "quiet change"));
    showPage(rules.name, el("div", { class: "lobby" }, el("h1", {}, rules.name), el("p", {}, why), form));
    return;
  }
  saveLastChoice({ rules: rules.name });
  navigate("/?made");
}

/** @param {string} name */
function forgetButton(name) {
  function forget() {
    removeOwnRules(name);
    navigate("/");
  }
  return button(
    t("own-rules-forget"),
    () => askToConfirm(t("own-rules-forget-question", { name }), t("own-rules-forget-verb"), forget),
    "quiet",
  );
}

export async function editorPage() {
  const lobby = await api.lobby();
  const from = currentRoute().fields.get("from") ?? lobby.rules[0]?.name ?? "";
  const own = findOwnRules(from);
  const taken = ownRules()
    .map((rules) => rules.name)
    .filter((name) => name !== own?.name);
  /** @type {RulesEdit} */
  const edit = { from: own?.file ?? from, taken, ...workInAddress() };
  const leaving = pageSignal();

  const name = el("input", { name: "name", autocomplete: "off", input: rename });
  const controls = el("div", { class: "controls" });
  const words = el("div");
  const problem = el("p", { class: "refusal", role: "alert" });
  const summary = el("p", { class: "quiet summary" });
  const drawControls = controlList(controls, choose);
  let request = new AbortController();
  /** Resolves to the edited rules once their fleet is known to fit, or to nothing if they cannot be played. */
  let playable = Promise.resolve(/** @type {EditedRules | undefined} */ (undefined));

  /**
   * @param {Control} control
   * @param {ControlOption["value"]} value
   */
  function choose(control, value) {
    edit.chosen[control.id] = value;
    update();
  }

  function rename() {
    edit.name = name.value;
    update();
  }

  function update() {
    request.abort();
    request = new AbortController();
    const { signal } = request;
    setAddressFields(new URLSearchParams({ from, name: edit.name ?? "", chosen: JSON.stringify(edit.chosen) }));
    playable = api
      .editRules(edit, signal)
      .then((edited) => drawAndCheck(edited, signal))
      .catch((error) => {
        if (signal.aborted) return undefined;
        setText(problem, errorMessage(error) + (isTemporary(error) ? ` ${t("page-trying-again")}` : ""));
        if (isTemporary(error)) setTimeout(() => signal.aborted || leaving.aborted || update(), RETRY_MS);
        return undefined;
      });
  }

  /**
   * @param {EditedRules} edited
   * @param {AbortSignal} signal
   */
  async function drawAndCheck(edited, signal) {
    drawControls(edited.controls);
    setChildren(words, ...(edited.rules?.explanation ?? []).map((text) => el("p", {}, text)));
    setText(summary, edited.rules?.summary ?? "");
    setText(problem, edited.problem ?? "");
    if (!edited.rules || edited.problem) return undefined;
    await api.checkRules(edited.rules.file, signal);
    return edited;
  }

  /** @param {(edited: EditedRules) => void} act */
  async function whenPlayable(act) {
    const awaited = playable;
    const edited = await awaited;
    if (edited && awaited === playable) act(edited);
  }

  const first = await api.editRules(edit, request.signal);
  edit.name ??= first.name;
  name.value = edit.name;
  drawControls(first.controls);
  update();

  const save = button(t("own-rules-save"), () =>
    whenPlayable((edited) => edited.download && download(edited.download.name, edited.download.text)),
  );
  const buttons = el("div", { class: "row" }, save, el("button", { class: "primary" }, t("own-rules-use")));
  const openFile = openRuleFileButton(lobby, (rules) => useRules(rules, lobby));
  const nameField = el("label", { class: "field" }, el("span", {}, t("own-rules-name")), name);
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    whenPlayable((edited) => edited.rules && useRules(edited.rules, lobby));
  }
  showPage(
    t("own-rules-title"),
    el(
      "form",
      { class: "editor", submit },
      el("h1", {}, t("own-rules-title")),
      el("div", { class: "choosing" }, openFile, nameField, controls),
      el("section", { class: "words" }, el("h2", {}, t("own-rules-in-words")), words, own && forgetButton(own.name)),
      el("div", { class: "send" }, problem, summary, buttons),
    ),
  );
}
