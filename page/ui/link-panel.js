// A link to pass on, with its QR code.

import { t } from "../language/words.js";
import { copyText } from "./clipboard.js";
import { button, el, setText, svg, withCode } from "./dom.js";

const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) => [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": t("link-qr") },
    svg("path", { d: modules.join("") }),
  );
}

/**
 * @param {import("../types").Invitation} invitation
 * @param {{ title: string, label: string, note: string }} words
 */
export function linkPanel({ url, qr, local_only: localOnly }, { title, label, note }) {
  const link = el("input", {
    readonly: true,
    value: url,
    "aria-label": label,
    focus: () => link.select(),
  });
  const copyButton = button(t("button-copy"), copy, "copy");
  copyButton.setAttribute("aria-live", "polite");
  async function copy() {
    const isCopied = await copyText(url);
    link.select();
    setText(copyButton, isCopied ? t("button-copied") : t("link-selected"));
  }
  const openUp = el("p", { class: "warning" }, ...withCode(t("link-local")));
  return {
    row: el("div", { class: "row" }, link, copyButton),
    details: el(
      "section",
      { class: "invitation" },
      el("h2", {}, title),
      el("p", { class: "quiet" }, note),
      localOnly && openUp,
      qrCode(qr),
    ),
  };
}
