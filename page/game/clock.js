// The move clock, and the choices that the waiting player gets when it runs out.

import { t } from "../language/words.js";
import { button, el, setText } from "../ui/dom.js";
import { repeatOnPage } from "../ui/navigation.js";

/** @import { TableRequest, ClockMessage } from "../types" */

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const TICK_MS = 250;

/** @param {number} seconds */
function timeLeft(seconds) {
  if (seconds >= 2 * DAY) return t("count-days", { days: Math.round(seconds / DAY) });
  if (seconds >= 2 * HOUR) return t("count-hours", { hours: Math.round(seconds / HOUR) });
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** @param {(request: TableRequest) => void} send */
export function clock(send) {
  /** @type {ClockMessage | null} */
  let current = null;
  let deadline = 0;
  let keepsWaiting = false;

  const display = el("span", { class: "clock", role: "timer", hidden: true });
  const words = el("p");
  const warning = el("p", { class: "alert" });
  const claim = button(t("button-claim"), () => send({ type: "claim" }), "primary");
  const free = button(t("button-free"), () => send({ type: "free" }));
  const wait = button(t("button-wait"), () => setWaiting(true));
  const reopen = button(t("button-out-of-time"), () => setWaiting(false), "quiet");
  const offer = el(
    "div",
    { class: "offer", role: "status", hidden: true },
    words,
    el("div", { class: "row" }, wait, free, claim),
  );

  /** @param {boolean} waits */
  function setWaiting(waits) {
    keepsWaiting = waits;
    draw();
    (waits ? reopen : wait).focus();
  }

  function draw() {
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    const isOut = current !== null && left === 0;
    if (!isOut) keepsWaiting = false;
    display.hidden = !current || isOut || left > current.shown_below;
    offer.hidden = !isOut || keepsWaiting || current?.yours === true;
    reopen.hidden = !keepsWaiting;
    setText(words, current && isOut ? current.when_out : "");
    setText(warning, current?.yours && isOut ? current.when_out : "");
    if (!current) return;
    setText(display, `${current.label} ${timeLeft(left)}`);
    display.classList.toggle("yours", current.yours);
    setText(claim, current.claim_calls_off ? t("leave-call-off") : t("button-claim"));
    claim.hidden = !current.can_claim;
    free.hidden = !current.can_free;
  }

  draw();
  repeatOnPage(draw, TICK_MS);
  return {
    display: el("span", { class: "time" }, display, reopen),
    warning,
    offer,
    /** @param {ClockMessage | null} next */
    update(next) {
      current = next;
      deadline = Date.now() + (next?.seconds ?? 0) * 1000;
      draw();
    },
  };
}
