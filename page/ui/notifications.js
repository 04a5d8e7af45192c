// System notifications of the player's turn, which need a tab of the site to be open.

import { host } from "../host/host.js";
import { t } from "../language/words.js";
import { button, el, setText } from "./dom.js";
import { readLocal, writeLocal } from "./local-storage.js";
import { currentRoute, navigate } from "./navigation.js";

const ENABLED_KEY = "notifies";

/**
 * The latest notification of each game.
 * @type {Map<string, Notification>}
 */
const shown = new Map();
/** @type {boolean | undefined} */
let isSupported;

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
  isSupported ??= isSecureContext && "Notification" in window && canConstruct();
  return isSupported && Notification.permission !== "denied";
}

function areOn() {
  return readLocal(ENABLED_KEY, false) && areAllowed() && Notification.permission === "granted";
}

/** A button that turns notifications on and off, where the browser allows them. */
export function notificationSwitch() {
  if (!areAllowed()) return null;
  const label = () => (areOn() ? t("notify-stop") : t("notify-start"));
  const toggle = button(
    label(),
    async () => {
      writeLocal(ENABLED_KEY, !areOn() && (await Notification.requestPermission()) === "granted");
      setText(toggle, areAllowed() ? label() : t("notify-blocked"));
    },
    "quiet",
  );
  return el("p", { class: "notify" }, toggle);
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
  try {
    const notification = new Notification(t("game-name"), options);
    notification.onclick = () => {
      focus();
      if (currentRoute().path !== `/g/${id}`) navigate(`/g/${id}`);
    };
    shown.set(id, notification);
  } catch {
    isSupported = false; // The game goes on without notifications.
  }
}
