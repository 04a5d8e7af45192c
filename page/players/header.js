// The site header: the current player's name, and how many games are waiting for them.

import { api, shown } from "../host/api.js";
import { followLanguage } from "../language/choice.js";
import { t } from "../language/words.js";
import { setText, setTitleCount } from "../ui/dom.js";
import { currentRoute, hrefFor, reload } from "../ui/navigation.js";
import { keepPushing, notify } from "../ui/notifications.js";

/** @import { ListedGame, You } from "../types" */

const REFRESH_MS = 10_000;

const otherTabs = new BroadcastChannel("you");
/**
 * The games that were waiting when last asked.
 * @type {ListedGame[] | null}
 */
let waiting = null;

/** @param {string} name */
export function showName(name) {
  for (const element of document.querySelectorAll("[data-you]")) setText(element, name);
}

/** @param {You} you */
function showYou(you) {
  // The answer to "Play as…" may have been lost, or another tab may have asked for it.
  if (shown.player && shown.player !== you.id) return reload();
  shown.player = you.id ?? undefined;
  showName(you.name ?? t("page-you"));
  followLanguage(you).catch(() => {}); // The next refresh tries again.
  const earlier = waiting;
  if (!earlier) keepPushing();
  waiting = you.waiting.filter((game) => currentRoute().path !== `/g/${game.id}`);
  setTitleCount(waiting.length);
  const badge = /** @type {HTMLElement} */ (document.querySelector(".site-header .badge"));
  badge.hidden = waiting.length === 0;
  badge.setAttribute("aria-label", t("page-waiting", { games: waiting.length }));
  setText(badge, String(waiting.length));
  if (!earlier) return;
  const fresh = waiting.filter((game) => !earlier.some((known) => known.id === game.id && known.shots === game.shots));
  for (const game of fresh) notify(game.id, `${game.pairing}: ${game.result}`);
  dispatchEvent(new Event("refresh"));
}

async function refresh() {
  const you = await api.you().catch(() => null);
  if (you) showYou(you);
}

/** @param {string} name */
export async function renameTo(name) {
  showYou(await api.rename(name));
  otherTabs.postMessage("renamed");
}

/** @param {string} name */
export async function switchTo(name) {
  const you = await api.switchTo(name).catch((error) => {
    refresh();
    throw error;
  });
  waiting = null;
  shown.player = undefined;
  showYou(you);
  announcePlayerSwitch();
}

/** Makes the browser's other tabs reload, since they show the previous player. */
export function announcePlayerSwitch() {
  otherTabs.postMessage("switched");
}

/** The document has the header's links, and none of their words. */
function wordHeader() {
  /** @type {[string, string][]} */
  const words = [
    [".brand span", t("game-name")],
    ["[href$='/adviser']", t("page-adviser")],
    ["[href$='/games'] span", t("page-games")],
    ["[href$='/standings']", t("page-standings")],
    ["[data-you]:empty", t("page-you")],
  ];
  for (const [selector, text] of words) document.querySelector(`.site-header ${selector}`)?.replaceChildren(text);
  document.querySelector(".site-header nav")?.setAttribute("aria-label", t("page-navigation"));
}

export function drawHeader() {
  wordHeader();
  shown.player = undefined;
  for (const anchor of document.querySelectorAll(".site-header nav a")) {
    if (anchor.getAttribute("href") === hrefFor(currentRoute().path)) anchor.setAttribute("aria-current", "page");
    else anchor.removeAttribute("aria-current");
  }
  refresh();
}

export function watchHeader() {
  otherTabs.onmessage = ({ data }) => (data === "switched" ? reload() : refresh());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh();
  });
  setInterval(refresh, REFRESH_MS);
}
