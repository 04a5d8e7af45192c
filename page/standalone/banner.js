// Banners, which stay in view from page to page.

import { t } from "../language/words.js";
import { button, el } from "../ui/dom.js";

const DELAY_MS = 600;

/** @type {Set<string>} */
const shownTexts = new Set();

/**
 * @param {string} text
 * @param {HTMLElement} [control]
 */
function addBanner(text, control) {
  return document.body.appendChild(el("aside", { class: "banner" }, el("p", { role: "alert" }, text), control));
}

/** @param {string} text Shown until it is dismissed. */
export function showBanner(text) {
  const dismiss = button(t("button-ok"), () => banner.remove());
  const banner = addBanner(text, dismiss);
}

/** @param {string} text Shown only once in this tab. */
export function showBannerOnce(text) {
  if (shownTexts.has(text)) return;
  shownTexts.add(text);
  showBanner(text);
}

/**
 * Shows a banner while a promise is pending, if the wait is long enough to notice.
 * @template T
 * @param {Promise<T>} awaited
 * @param {string} text
 */
export async function showBannerDuring(awaited, text) {
  /** @type {HTMLElement | undefined} */
  let banner;
  const timer = setTimeout(() => {
    if (!document.querySelector(".banner")) banner = addBanner(text);
  }, DELAY_MS);
  try {
    return await awaited;
  } finally {
    clearTimeout(timer);
    banner?.remove();
  }
}
