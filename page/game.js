// One game's page: the connection, who is there, and the stage that the game is at.

import { api, explain, isPassing } from "./api.js";
import { battle } from "./battle.js";
import { button, el, fill, notice, rulesInWords, say, show } from "./dom.js";
import { invited } from "./lobby.js";
import { placing } from "./placing.js";
import { connect } from "./socket.js";

/** @import { About, Battle, Placing, Welcome } from "./types" */

/** @param {string} id */
export async function room(id) {
  /** @type {About} */
  const about = await api(`/games/${id}`);
  if (about.seated) play(id, about);
  else if (about.open) invited(id, about);
  else if (about.over) location.replace(`/review/${id}`);
  else {
    const advice =
      "If a seat is yours, open this link in the browser that took it, or ask the host for a sign-in link.";
    notice("Both seats are taken", el("p", {}, `${about.pairing} is under way. ${advice}`));
  }
}

/**
 * @param {string} id
 * @param {About} about
 */
function play(id, about) {
  const heading = el("h1", { tabindex: -1 }, "Connecting…");
  const presence = el("p", { class: "presence" });
  const message = el("p", { class: "message", role: "status" });
  const claim = button("Claim the win", () => send({ type: "claim" }), "primary");
  const stage = el("div");
  claim.hidden = true;
  show(
    "Game",
    el(
      "div",
      { class: "room" },
      el("div", { class: "headline" }, heading, presence, claim),
      stage,
      rulesInWords(about.rules),
    ),
  );

  /** @type {Welcome | undefined} */
  let welcome;
  /** @type {ReturnType<typeof placing> | undefined} */
  let placer;
  /** @type {ReturnType<typeof battle> | undefined} */
  let fighter;
  let claimTimer = 0;
  let leaving = false;

  /**
   * @param {string} text
   * @param {boolean} yours Whether the game is waiting for this player.
   */
  function headline(text, yours) {
    say(heading, text);
    heading.classList.toggle("yours", yours);
    document.title = `${yours && fighter ? "Your turn" : text} · Battleship`;
  }

  /** @param {Placing | Battle} state */
  function showPresence({ opponent, wins }) {
    const score = opponent && wins[0] + wins[1] > 0 ? ` · ${wins[0]}–${wins[1]}` : "";
    const where = opponent?.level ?? (opponent?.connected ? "connected" : "away");
    say(presence, opponent ? `${opponent.name} (${where})${score}` : about.rules.name);
    presence.dataset.state = opponent && !opponent.level ? where : "";
    clearTimeout(claimTimer);
    claim.hidden = true;
    if (typeof opponent?.claim_in === "number")
      claimTimer = setTimeout(() => (claim.hidden = false), opponent.claim_in * 1000);
  }

  /** @param {Placing | Battle} state */
  function update(state) {
    showPresence(state);
    if (state.stage === "placing") {
      if (!placer && welcome) {
        placer = placing(welcome, { send, headline, message });
        fill(stage, placer.element);
      }
      placer?.update(state);
    } else if (fighter) {
      fighter.update(state);
    } else {
      fighter = battle(id, about.rules, { send, headline, message });
      fill(stage, fighter.element);
      fighter.update(state);
      scrollTo(0, 0);
      if (placer) fighter.focus();
    }
  }

  /** @param {import("./types").Message} received */
  function receive(received) {
    if (received.type === "state") update(received);
    else if (received.type === "hint") fighter?.hint(received);
    else if (received.type === "rematch") location.assign(`/g/${received.id}`);
    else if (received.type === "welcome") {
      welcome = received;
      fighter?.reconnected();
    } else if (received.type === "refused" && leaving && received.code === "missing") {
      location.assign("/");
    } else if (received.type === "refused") {
      (fighter ?? placer)?.refused();
      say(message, received.message);
      message.classList.add("refusal");
    }
  }

  // A socket cannot tell a server that is down from a game that is gone, so that is asked separately.
  async function dropped() {
    if (leaving) return;
    say(presence, "Reconnecting…");
    presence.dataset.state = "away";
    try {
      if (!(/** @type {About} */ (await api(`/games/${id}`)).seated)) location.reload();
    } catch (error) {
      if (!isPassing(error)) location.reload();
      else if (!welcome) say(heading, explain(error));
    }
  }

  const transmit = connect(id, receive, dropped);

  /** @type {import("./types").Send} */
  function send(request) {
    const sent = transmit(request);
    leaving = sent && request.type === "leave";
    // A shot is kept and sent again, and a hint is asked for again; anything else is not.
    if (!sent && request.type !== "fire" && request.type !== "hint") {
      receive({
        type: "refused",
        code: "unavailable",
        message: "There is no connection just now. Try again in a moment.",
      });
    }
    return sent;
  }
}

/**
 * What a stage of the game gets from its room.
 * @typedef {object} Frame
 * @property {import("./types").Send} send
 * @property {(text: string, yours: boolean) => void} headline
 * @property {HTMLElement} message A line that screen readers announce. The stage puts it where it belongs.
 */
