// The Back up and Restore buttons, under Games.

import { errorMessage } from "../../host/api.js";
import { localTime, t } from "../../language/words.js";
import { askToConfirm, button, download, el, section, setChildren } from "../../ui/dom.js";
import { fileButton } from "../../ui/files.js";
import { pageSignal } from "../../ui/navigation.js";
import { makeBackup, openBackup, restoreBackup } from "./backup.js";
import { backupText } from "./format.js";

/** @import { Backup } from "./format.js" */

/** The report of the latest action, which is reused when the list of games is redrawn. */
const outcome = el("div", { role: "status" });

/**
 * @param {string} text
 * @param {string} [kind]
 */
function report(text, kind) {
  setChildren(outcome, el("p", { class: kind }, text));
  outcome.scrollIntoView({ block: "nearest" });
}

/** @param {Backup} backup */
function describe({ documents, settings }) {
  const players = documents.filter(({ key }) => key.startsWith("player/")).length;
  const games = documents.filter(({ key }) => key.startsWith("game/")).length;
  const ruleSets = Array.isArray(settings.own_rules) ? settings.own_rules.length : 0;
  return t("copy-contents", { players, games, sets: ruleSets });
}

/** @param {Backup} backup */
function unreadableNote({ unreadable }) {
  if (unreadable.length === 0) return "";
  return ` ${t("copy-damaged-items", { items: unreadable.length })}`;
}

/** @param {Backup} backup */
function isEmpty({ documents, unreadable, settings }) {
  return documents.length === 0 && unreadable.length === 0 && Object.keys(settings).length === 0;
}

async function downloadBackup() {
  try {
    const backup = await makeBackup();
    const name = `battleship-backup-${backup.created.slice(0, 10)}.json`;
    download(name, backupText(backup));
    report(t("copy-saved", { contents: describe(backup), file: name }) + unreadableNote(backup));
  } catch (error) {
    report(t("copy-not-saved", { cause: errorMessage(error) }), "refusal");
  }
}

/** @param {File} file */
async function offerToRestore(file) {
  const leaving = pageSignal();
  /** @param {unknown} error */
  const refuse = (error) => report(t("copy-not-restored", { file: file.name, cause: errorMessage(error) }), "refusal");
  setChildren(outcome);
  try {
    const backup = await openBackup(file);
    const current = await makeBackup();
    if (!leaving.aborted) confirmRestore(backup, current, () => restoreBackup(backup).catch(refuse));
  } catch (error) {
    if (!leaving.aborted) refuse(error);
  }
}

/**
 * @param {Backup} backup
 * @param {Backup} current What the backup would replace.
 * @param {() => void} restore
 */
function confirmRestore(backup, current, restore) {
  const question =
    t("copy-restore-question", { time: localTime(backup.created), contents: describe(backup) }) +
    unreadableNote(backup);
  if (isEmpty(current)) return askToConfirm(question, t("copy-restore"), restore);
  const warning = el("p", {}, t("copy-replaces", { contents: describe(current) }));
  const saveFirst = el("p", {}, button(t("copy-save-first"), downloadBackup));
  askToConfirm(question, t("copy-replace"), restore, warning, saveFirst);
}

export function backupSection() {
  pageSignal().addEventListener("abort", () => setChildren(outcome));
  const restoreButton = fileButton(t("copy-restore-file"), ([file]) => file && offerToRestore(file), {
    name: "backup",
  });
  return section(
    t("copy-title"),
    el("p", {}, t("copy-about")),
    el("p", {}, el("strong", {}, t("copy-private"))),
    el("div", { class: "row" }, button(t("copy-back-up"), downloadBackup), restoreButton),
    outcome,
  );
}
