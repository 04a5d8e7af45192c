// What stands around every stage of a game: the headline, who is there, and a line for messages.

import { button, el, fill, rulesInWords, say, show } from "./dom.js";

/** @import { RulesSheet, State, TableRequest } from "./types" */

/** @typedef {ReturnType<typeof frame>} Frame */

/**
 * @param {RulesSheet} rules
 * @param {(request: TableRequest) => void} send
 */
export function frame(rules, send) {
  const heading = el("h1", { tabindex: -1 }, "Connecting…");
  const presence = el("p", { class: "presence" });
  const claim = button("Claim the win", () => send({ type: "claim" }), "primary");
  const message = el("p", { class: "message", role: "status" });
  const stage = el("div");
  let claimTimer = 0;

  claim.hidden = true;
  const headline = el("div", { class: "headline" }, heading, presence, claim);
  show("Game", el("div", { class: "room" }, headline, stage, rulesInWords(rules)));

  /** @param {State} state */
  function showHeadline(state) {
    const isFiring = state.stage !== "placing" && state.due > 0;
    const isPlacing = state.stage === "placing" && !state.ready;
    say(heading, state.status);
    heading.classList.toggle("yours", isFiring || isPlacing);
    document.title = `${isFiring ? "Your turn" : state.status} · Battleship`;
  }

  /** @param {State} state */
  function showPresence({ opponent, wins }) {
    presence.dataset.state = "";
    if (!opponent) return say(presence, rules.name);
    const connection = opponent.connected ? "connected" : "away";
    const score = wins[0] + wins[1] > 0 ? ` · ${wins[0]}–${wins[1]}` : "";
    say(presence, `${opponent.name} (${opponent.level ?? connection})${score}`);
    if (!opponent.level) presence.dataset.state = connection;
  }

  /** @param {number | null} seconds */
  function offerClaimIn(seconds) {
    clearTimeout(claimTimer);
    claim.hidden = true;
    if (seconds === null) return;
    claimTimer = setTimeout(() => {
      claim.hidden = false;
    }, seconds * 1000);
  }

  return {
    send,
    /** A line that screen readers announce. The stage puts it where it belongs. */
    message,
    /** @param {State} state */
    update(state) {
      showHeadline(state);
      showPresence(state);
      offerClaimIn(state.opponent?.claim_in ?? null);
    },
    /** @param {HTMLElement} element */
    showStage(element) {
      fill(stage, element);
    },
    /** @param {string} text */
    tell(text) {
      message.classList.remove("refusal");
      say(message, text);
    },
    /** @param {string} text */
    refuse(text) {
      message.classList.add("refusal");
      say(message, text);
    },
    /** @param {string} text */
    sayInHeadline(text) {
      say(heading, text);
    },
    focusHeadline() {
      heading.focus({ preventScroll: true });
    },
    showReconnecting() {
      say(presence, "Reconnecting…");
      presence.dataset.state = "away";
    },
  };
}
