// Telling a person who is looking elsewhere that it is their turn. It needs a tab of the site to be open.

import { go, here } from "./address.js";
import { button, el, say } from "./dom.js";
import { recall, remember } from "./stored.js";

const WANTED = "notifies";

/** Browsers allow them only over https, and on the server's own computer. */
function areAllowed() {
  return isSecureContext && "Notification" in window && Notification.permission !== "denied";
}

function areOn() {
  return areAllowed() && Notification.permission === "granted" && recall(WANTED, false);
}

/** A button that turns them on and off, where the browser allows them. */
export function notificationSwitch() {
  if (!areAllowed()) return null;
  const label = () => (areOn() ? "Stop notifying me" : "Notify me when it is my turn");
  const toggle = button(
    label(),
    async () => {
      remember(WANTED, !areOn() && (await Notification.requestPermission()) === "granted");
      say(toggle, areAllowed() ? label() : "This browser has blocked notifications");
    },
    "quiet",
  );
  return el("p", { class: "notify" }, toggle);
}

/**
 * @param {string} id The game's. Its notification takes the place of any earlier one, from whichever tab.
 * @param {string} text
 */
export function notifyOf(id, text) {
  if (!areOn() || document.hasFocus()) return;
  try {
    const shown = new Notification("Battleship", { body: text, tag: id, icon: "/assets/icon.svg" });
    shown.onclick = () => {
      focus();
      if (here().path !== `/g/${id}`) go(`/g/${id}`);
    };
  } catch {
    // Phones have the class, but show notifications only from a service worker.
    remember(WANTED, false);
  }
}
