// Whether play is being saved. A warning stays at the top of the window for exactly as long as it is not.

import { t } from "../language/words.js";
import { el, setText } from "../ui/dom.js";
import { addFooterLine } from "./footer.js";

/** @import { SaveState, SaveStatus } from "./messages" */

/** @param {Exclude<SaveState, "saved">} state The headline, and then the advice. */
function warningFor(state) {
  const backUp = t("storage-back-up");
  const warnings = {
    failing: [t("storage-failing"), t("storage-failing-advice"), backUp],
    paused: [t("storage-paused"), t("storage-paused-advice")],
    conflict: [t("storage-conflict"), t("storage-conflict-advice"), backUp],
    outdated: [t("storage-outdated"), t("storage-outdated-advice")],
    cleared: [t("storage-cleared"), t("storage-cleared-advice"), backUp],
  };
  return warnings[state];
}

const headline = el("span", { role: "alert" });
const advice = el("p");
const details = el("details", {}, el("summary", {}, headline), advice);
const warning = el("div", { class: "save-warning" }, details);
const setFooterLine = addFooterLine();
/** @type {SaveStatus | undefined} */
let shown;

/** @param {boolean} isPaused A paused page takes no input, and its warning is open. */
function setPaused(isPaused) {
  for (const part of document.querySelectorAll("main, .site-header")) part.toggleAttribute("inert", isPaused);
  warning.setAttribute("role", isPaused ? "alertdialog" : "region");
  if (isPaused) warning.setAttribute("aria-modal", "true");
  else warning.removeAttribute("aria-modal");
  details.open = isPaused;
}

/** @param {SaveStatus} status */
export function showSaveStatus(status) {
  const { state } = status;
  const isSame = state === shown?.state;
  shown = status;
  if (isSame) return;
  setPaused(state === "paused");
  setFooterLine(() => (state === "saved" ? t("storage-saved") : ""));
  if (state === "saved") return warning.remove();
  document.body.prepend(warning);
  wordWarning();
}

function wordWarning() {
  if (!shown || shown.state === "saved") return;
  const [first = "", ...rest] = warningFor(shown.state);
  warning.setAttribute("aria-label", t("storage-label"));
  setText(headline, first);
  setText(advice, rest.join(" "));
}

addEventListener("catalogue", wordWarning);

addEventListener("beforeunload", (event) => {
  if (!shown?.hasUnsaved) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 asks only if this is set.
});
