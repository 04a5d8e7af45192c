// One game's page, which passes each message to the placement stage or the battle stage.

import { api, errorMessage, isTemporary, Refusal } from "../host/api.js";
import { host } from "../host/host.js";
import { t } from "../language/words.js";
import { showName } from "../players/header.js";
import { currentRoute, navigate, redirect, reload } from "../ui/navigation.js";
import { notify } from "../ui/notifications.js";
import { BattleStage } from "./battle/battle.js";
import { showCalledOff, showChallenge, showInvitation, showNoSeat } from "./join-page.js";
import { gameLayout } from "./layout.js";
import { placementStage } from "./placement.js";

/** @import { About, Message, Refused, State, TableRequest, Welcome } from "../types" */

/** @param {string} id */
export async function gamePage(id) {
  try {
    await host.retryUnanswered(`/games/${id}/accept`);
    const about = await api.about(id);
    const hasAccepted = currentRoute().fields.has("accepted");
    if (about.challenged && !hasAccepted) showChallenge(id, about, () => play(id, about));
    else if (about.seated) play(id, about);
    else if (about.open) showInvitation(id, about);
    else await showNoSeat(id, about);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "missing")) throw error;
    showCalledOff(error.message);
  }
}

/** @param {State} state */
function isWaitingForYou(state) {
  return state.stage === "placing" ? !state.ready && state.opponent !== null : state.due > 0;
}

/**
 * @param {string} id
 * @param {About} about
 */
function play(id, about) {
  /** @type {Welcome | undefined} */
  let welcome;
  /** @type {ReturnType<typeof placementStage> | undefined} */
  let placement;
  /** @type {BattleStage | undefined} */
  let battle;
  /** @type {State | undefined} */
  let latest;
  let isLeaving = false;
  let pathAfterLeaving = "/";

  const layout = gameLayout(about.rules, send);
  const transmit = host.connect(id, {
    receive,
    canReconnect,
    waiting: layout.showSending,
    dropped: layout.showReconnecting,
  });

  /** @param {TableRequest} request */
  function send(request) {
    isLeaving ||= request.type === "leave";
    transmit(request);
  }

  /** @param {string} path */
  function leaveFor(path) {
    pathAfterLeaving = path;
    send({ type: "leave" });
  }

  /**
   * @param {Message} message
   * @param {TableRequest | undefined} answered
   */
  function receive(message, answered) {
    switch (message.type) {
      case "welcome":
        welcome = message;
        layout.sayings.offer(message.sayings);
        placement?.onWelcome(message);
        battle?.onWelcome(message);
        break;
      case "state":
        if (welcome) update(welcome, message);
        if (answered?.type === "say") confirmSaid(message.you, answered.phrase);
        break;
      case "said":
        layout.sayings.hear(message.name, message.text);
        break;
      case "hint":
        battle?.onHint(message);
        break;
      case "rematch":
        navigate(`/g/${message.id}?accepted`);
        break;
      case "refused":
        showRefusal(message, answered);
        break;
    }
  }

  /**
   * @param {Welcome} welcome
   * @param {State} state
   */
  function update(welcome, state) {
    const becameYourTurn = latest && !isWaitingForYou(latest) && isWaitingForYou(state);
    if (becameYourTurn && state.allowance !== null)
      notify(id, t("notify-waiting", { name: state.opponent?.name ?? "" }));
    latest = state;
    if (!state.shared) showName(state.you);
    layout.update(state);
    if (state.stage === "placing") {
      // A seat has been freed before the first shot.
      if (battle) return reload();
      if (!placement) {
        placement = placementStage(welcome, layout, leaveFor);
        placement.onWelcome(welcome);
        layout.showStage(placement.element);
      }
      placement.update(state);
    } else if (battle) {
      battle.update(state);
    } else {
      battle = new BattleStage(id, welcome, layout, state);
      layout.showStage(battle.view.element);
      markIfPractice(state);
      scrollTo(0, 0);
      battle.view.focus();
    }
  }

  /**
   * @param {string} you
   * @param {import("../types").Saying} phrase
   */
  function confirmSaid(you, phrase) {
    layout.sayings.confirm(you, welcome?.sayings.find(({ id }) => id === phrase)?.text ?? "");
  }

  /** @param {State} state */
  async function markIfPractice({ daily }) {
    const standing = daily && (await api.daily(daily).catch(() => null));
    if (standing && standing.first !== id) layout.markAsPractice();
  }

  /**
   * @param {Refused} refusal
   * @param {TableRequest | undefined} answered
   */
  function showRefusal({ code, message }, answered) {
    if (code === "missing") return leavePage();
    if (answered?.type === "leave") isLeaving = false;
    if (answered && answered.type !== "say") (battle ?? placement)?.onRefusal();
    layout.showError(message);
  }

  /** Leaves a game in which the player has no seat any more. If they did not choose to leave, the next page says why. */
  function leavePage() {
    const prequel = (latest ?? about).prequel;
    if (prequel) redirect(`/g/${prequel}`);
    else if (isLeaving) redirect(pathAfterLeaving);
    else reload();
  }

  // A socket cannot tell a server that is down from a game that is gone, so an HTTP request checks.
  async function canReconnect() {
    try {
      const { seated } = await api.about(id);
      if (!seated) leavePage();
      return seated;
    } catch (error) {
      if (!isTemporary(error)) leavePage();
      else if (!welcome) layout.setHeadline(errorMessage(error));
      return false;
    }
  }
}
