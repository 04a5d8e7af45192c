// System notifications of the player's turn. An open tab shows its own, and the server pushes the rest.

import { shown as shownPlayer } from "../host/api.js";
import { host } from "../host/host.js";
import { t } from "../language/words.js";
import { button, el, setText } from "./dom.js";
import { readLocal, writeLocal } from "./local-storage.js";
import { currentRoute, navigate } from "./navigation.js";
import { canPush, subscribe, unsubscribe } from "./push.js";

const ENABLED_KEY = "notifies";

/**
 * The latest notification of each game.
 * @type {Map<string, Notification>}
 */
const shown = new Map();
/** @type {boolean | undefined} */
let canShowFromTab;

/**
 * Most phones have the class, but its constructor throws a TypeError. Elsewhere, data that cannot be cloned makes it throw
 * another error, so this test shows nothing.
 */
function canConstruct() {
  try {
    new Notification("", { data: () => {} }).close();
    return true;
  } catch (error) {
    return !(error instanceof TypeError);
  }
}

/** Browsers allow notifications only over https, and on the server's own computer. */
function areAllowed() {
  if (!host.isServer || !isSecureContext || !("Notification" in window)) return false;
  canShowFromTab ??= canConstruct();
  return (canShowFromTab || canPush()) && Notification.permission !== "denied";
}

function areOn() {
  return readLocal(ENABLED_KEY, false) && areAllowed() && Notification.permission === "granted";
}

/** Has the server push to this device for the player who is shown, if that is wanted. Resolves to whether it will. */
export async function keepPushing() {
  if (!areOn() || !canPush() || !shownPlayer.player) return false;
  return subscribe(shownPlayer.player).then(
    () => true,
    () => false,
  );
}

/** A button that turns notifications on and off, where the browser allows them. */
export function notificationSwitch() {
  // Only Safari on a phone has this property, and it allows notifications only once the site is installed.
  const mustInstall = isSecureContext && "standalone" in navigator && !("Notification" in window);
  if (mustInstall) return el("p", { class: "notify quiet" }, t("notify-install"));
  if (!areAllowed()) return null;
  const label = () => (areOn() ? t("notify-stop") : t("notify-start"));
  const outcome = el("span", { class: "quiet", role: "status" });
  async function change() {
    const wasOn = areOn();
    writeLocal(ENABLED_KEY, !wasOn && (await Notification.requestPermission()) === "granted");
    setText(toggle, areAllowed() ? label() : t("notify-blocked"));
    setText(outcome, "");
    if (wasOn && canPush()) unsubscribe().catch(() => {}); // The server drops a subscription that it finds gone.
    if (!areOn() || (await keepPushing()) || !areOn()) return;
    setText(outcome, canShowFromTab ? t("notify-only-open") : t("notify-failed"));
  }
  const toggle = button(label(), change, "quiet");
  return el("p", { class: "notify" }, toggle, " ", outcome);
}

/**
 * @param {string} id The game's id. The notification replaces any earlier one for that game, from any tab.
 * @param {string} text
 */
export function notify(id, text) {
  if (!areOn() || document.hasFocus()) return;
  // A notification that replaces another is silent, unless it has `renotify`. Firefox and Safari lack that option, so the
  // earlier one is also closed first.
  shown.get(id)?.close();
  const options = { body: text, tag: id, renotify: true, icon: new URL("icon.svg", host.assets).href };
  if (!canShowFromTab) {
    // A phone's page may run on in the background, and the server then takes its player to be there.
    navigator.serviceWorker?.ready.then((worker) => worker.showNotification(t("game-name"), options)).catch(() => {});
    return;
  }
  try {
    const notification = new Notification(t("game-name"), options);
    notification.onclick = () => {
      focus();
      if (currentRoute().path !== `/g/${id}`) navigate(`/g/${id}`);
    };
    shown.set(id, notification);
  } catch {
    canShowFromTab = false; // The game goes on without notifications.
  }
}
