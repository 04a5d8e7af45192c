// The link for a friend.

import { copyText } from "./clipboard.js";
import { button, el, say, svg } from "./dom.js";

const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) => [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": "A QR code of the link" },
    svg("path", { d: modules.join("") }),
  );
}

/** @param {import("./types").Invitation} invitation */
export function invitationPanel({ url, qr, local_only: localOnly }) {
  const link = el("input", {
    readonly: true,
    value: url,
    "aria-label": "The link for your friend",
    focus: () => link.select(),
  });
  const copied = el("p", { class: "quiet", role: "status" }, "The first to accept it takes the seat.");
  async function copy() {
    const isCopied = await copyText(url);
    link.select();
    say(copied, isCopied ? "Copied." : "The link is selected: copy it from the menu.");
  }
  const openUp = el(
    "p",
    { class: "warning" },
    "This link works only on this computer. For a friend on your network, stop the server and run ",
    el("code", {}, "battleship serve --lan"),
    ".",
  );
  const row = el("div", { class: "row" }, link, button("Copy", copy));
  return el(
    "section",
    { class: "invitation" },
    el("h2", {}, "Invite a friend"),
    row,
    copied,
    localOnly && openUp,
    qrCode(qr),
  );
}
