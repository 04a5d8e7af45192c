// Links between the pages of a long list.

import { t } from "../language/words.js";
import { el } from "../ui/dom.js";
import { currentRoute, hrefFor } from "../ui/navigation.js";

const MOST_PAGES = 1_000_000;

/** The page number in a field of the address, or 1. */
export function askedPage(field = "page") {
  const asked = Number(currentRoute().fields.get(field));
  return Number.isInteger(asked) && asked > 1 && asked < MOST_PAGES ? asked : 1;
}

/**
 * @param {number} page
 * @param {{ more: boolean, pages?: number }} extent
 * @param {{ query: string, label?: string }} kind `query` is the address's query, up to the page's number.
 */
export function pager(page, { more, pages }, { query, label } = { query: "page=" }) {
  if (page === 1 && !more) return null;
  /** @type {(text: string, to: number) => HTMLElement} */
  const turn = (text, to) => el("a", { class: "button", href: hrefFor(`${currentRoute().path}?${query}${to}`) }, text);
  return el(
    "nav",
    { class: "row", "aria-label": label ?? t("pager") },
    page > 1 && turn(t("button-previous"), page - 1),
    el("span", {}, label ?? (pages ? t("pager-of", { page, pages }) : t("pager-page", { page }))),
    more && turn(t("button-next"), page + 1),
  );
}
