// Opening a rule file as one of the player's own rule sets.

import { api, errorMessage } from "../host/api.js";
import { t } from "../language/words.js";
import { askToConfirm, el, setText } from "../ui/dom.js";
import { FileError, fileButton, readText } from "../ui/files.js";
import { findOwnRules } from "./own-rules.js";

/** @import { Lobby, RulesSheet } from "../types" */

/** No host reads a larger rule file, so the page does not load one into memory. */
const MOST_BYTES = 2 ** 20;

/** @param {File} file */
async function readRuleFile(file) {
  if (file.size > MOST_BYTES) throw new FileError(t("own-rules-too-large"));
  return api.readRules({ text: await readText(file), name: file.name.replace(/(.)\.[^.]*$/, "$1") });
}

/**
 * Renames a copy of a built-in rule set, since the front page tells rule sets apart by name.
 * @param {RulesSheet} rules
 * @param {Lobby} lobby
 */
async function withOwnName(rules, lobby) {
  if (!lobby.rules.some(({ name }) => name.toLowerCase() === rules.name.toLowerCase())) return rules;
  const edited = await api.editRules({
    from: rules.file,
    name: t("editor-copy-name", { name: rules.name }),
    taken: [],
    chosen: {},
  });
  if (!edited.rules) throw new FileError(edited.problem ?? t("own-rules-other-name"));
  return edited.rules;
}

/**
 * @param {Lobby} lobby
 * @param {(rules: RulesSheet) => void} use
 */
export function openRuleFileButton(lobby, use) {
  const refusal = el("p", { class: "refusal", role: "alert" });

  /** @param {File} file */
  async function open(file) {
    setText(refusal, "");
    try {
      const rules = await withOwnName(await readRuleFile(file), lobby);
      const existing = findOwnRules(rules.name);
      if (!existing) return use(rules);
      askToConfirm(t("own-rules-replace-question", { name: existing.name }), t("own-rules-replace"), () => use(rules));
    } catch (error) {
      setText(refusal, t("own-rules-not-opened", { file: file.name, cause: errorMessage(error) }));
    }
  }

  const opener = fileButton(t("own-rules-open"), ([file]) => file && open(file), { name: "rule-file" });
  return el("div", { class: "open-file" }, opener, refusal);
}
