// One game's page: it passes each message to the stage that the game is at.

import { api, explain, isPassing } from "./api.js";
import { battle } from "./battle.js";
import { el, notice } from "./dom.js";
import { frame } from "./frame.js";
import { invited } from "./lobby.js";
import { placing } from "./placing.js";
import { connect } from "./socket.js";

/** @import { About, Message, Refused, State, TableRequest, Welcome } from "./types" */

/** @param {string} id */
export async function game(id) {
  const about = await api.about(id);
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
  /** @type {Welcome | undefined} */
  let welcome;
  /** @type {ReturnType<typeof placing> | undefined} */
  let placingStage;
  /** @type {ReturnType<typeof battle> | undefined} */
  let battleStage;
  let leaving = false;

  const around = frame(about.rules, send);
  const transmit = connect(id, receive, dropped);

  /** @param {TableRequest} request */
  function send(request) {
    const sent = transmit(request);
    leaving = sent && request.type === "leave";
    // A shot is kept and sent again, and a hint is asked for again; anything else is not.
    if (sent || request.type === "fire" || request.type === "hint") return;
    refused({ code: "unavailable", message: "There is no connection just now. Try again in a moment." });
  }

  /** @param {Message} message */
  function receive(message) {
    switch (message.type) {
      case "welcome":
        welcome = message;
        battleStage?.reconnected();
        break;
      case "state":
        if (welcome) update(welcome, message);
        break;
      case "hint":
        battleStage?.hint(message);
        break;
      case "rematch":
        location.assign(`/g/${message.id}`);
        break;
      case "refused":
        refused(message);
        break;
    }
  }

  /**
   * @param {Welcome} welcome
   * @param {State} state
   */
  function update(welcome, state) {
    around.update(state);
    if (state.stage === "placing") {
      if (!placingStage) {
        placingStage = placing(welcome, around);
        around.showStage(placingStage.element);
      }
      placingStage.update(state);
    } else if (battleStage) {
      battleStage.update(state);
    } else {
      battleStage = battle(id, welcome, around, state);
      around.showStage(battleStage.element);
      scrollTo(0, 0);
      if (placingStage) battleStage.focus();
    }
  }

  /** @param {Refused} refusal */
  function refused({ code, message }) {
    if (leaving && code === "missing") return location.assign("/");
    (battleStage ?? placingStage)?.refused();
    around.refuse(message);
  }

  // A socket cannot tell a server that is down from a game that is gone, so that is asked separately.
  async function dropped() {
    if (leaving) return;
    around.showReconnecting();
    try {
      const { seated } = await api.about(id);
      if (!seated) location.reload();
    } catch (error) {
      if (!isPassing(error)) location.reload();
      else if (!welcome) around.sayInHeadline(explain(error));
    }
  }
}
