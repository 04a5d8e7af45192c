// A table of text. Where a wide one has no room, each of its rows wraps.

import { el } from "./dom.js";

const MOST_COLUMNS_ON_A_PHONE = 2;

/**
 * @param {import("../types").Listing} listing
 * @param {object} [options]
 * @param {string} [options.caption]
 * @param {(row: number) => void} [options.choose] Makes each row's heading a button.
 */
export function table({ title, columns, rows }, { caption = title, choose } = {}) {
  /** @type {(index: number) => import("./dom.js").Attributes} */
  const about = (index) => ({ class: columns[index]?.numeric && "number", "data-heading": columns[index]?.heading });
  // The roles are stated, since a table whose rows are stacked would lose them.
  const head = columns.map(({ heading }, index) => el("th", { role: "columnheader", ...about(index) }, heading));
  const body = rows.map(([heading = "", ...rest], row) => {
    const label = choose
      ? el("button", { type: "button", class: "quiet", click: () => choose(row) }, heading)
      : heading;
    const cells = rest.map((text, index) => el("td", { role: "cell", ...about(index + 1) }, text));
    return el("tr", { role: "row" }, el("th", { role: "rowheader" }, label), ...cells);
  });
  const element = el(
    "table",
    { role: "table", class: columns.length > MOST_COLUMNS_ON_A_PHONE && "wide" },
    el("caption", {}, caption),
    el("thead", {}, el("tr", { role: "row" }, ...head)),
    el("tbody", {}, ...body),
  );
  return el("div", { class: "listing" }, element);
}
