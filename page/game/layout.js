// The layout shared by every stage of a game: the headline, the opponent's presence, the clock and the messages.

import { ownName, t } from "../language/words.js";
import { el, rulesExplanation, setChildren, setText, setTitle, showPage } from "../ui/dom.js";
import { clock } from "./clock.js";
import { sayings } from "./sayings.js";
import { soundSwitch } from "./sounds.js";

/** @import { Opponent, RulesSheet, State, TableRequest } from "../types" */

/** @typedef {ReturnType<typeof gameLayout>} Layout */

/** A request that takes longer than this is shown as being sent. */
const SLOW_MS = 400;
/** A headline of more characters than this is set smaller. */
const LONG_HEADLINE = 36;

/** @param {TableRequest} request */
function sendingMessage({ type }) {
  if (type === "fire") return t("room-sending-shot");
  return type === "resign" ? t("room-sending-resignation") : t("room-sending");
}

/**
 * @param {Opponent} opponent
 * @param {State} state
 */
function presenceLabel(opponent, state) {
  if (state.rematch_offered) return t("room-offers-rematch");
  if (opponent.invited) return t("room-invited");
  return opponent.connected ? t("room-connected") : t("room-away");
}

/**
 * @param {RulesSheet} rules
 * @param {(request: TableRequest) => void} send
 */
export function gameLayout(rules, send) {
  const heading = el("h1", { tabindex: -1 }, t("room-connecting"));
  const presence = el("p", { class: "presence" });
  const time = clock(send);
  const said = sayings(send);
  const score = el("b");
  const assisted = el("b");
  const notice = el("p", { class: "alert" });
  const blocked = el("p", { class: "alert", role: "alert" });
  const message = el("p", { class: "message" });
  const advice = el("p", { class: "advice" });
  const practice = el("b");
  const info = el("div", { class: "game-info" }, presence, score, assisted, practice, time.display);
  const news = el("div", { role: "status" }, said.latest, notice, time.warning, advice, message);
  const supplies = el("p", { class: "supplies" });
  const messages = el("div", { class: "news" }, info, supplies, news);
  const stage = el("div", { class: "stage" });
  let lastMessage = "";
  let isSending = false;
  let slowTimer = 0;

  const headline = el("div", { class: "headline" }, heading, soundSwitch());
  showPage(
    t("room-title"),
    el(
      "div",
      { class: "room" },
      headline,
      blocked,
      time.offer,
      stage,
      el("div", { class: "below" }, said.panel, rulesExplanation(rules)),
    ),
  );

  /** @param {string} text */
  function setHeadline(text) {
    setText(heading, text);
    heading.classList.toggle("long", text.length > LONG_HEADLINE);
  }

  /** @param {State} state */
  function showHeadline(state) {
    const isFiring = state.stage !== "placing" && state.due > 0;
    const isPlacing = state.stage === "placing" && !state.ready;
    setHeadline(state.status);
    heading.classList.toggle("yours", isFiring || isPlacing);
    setTitle(isFiring && !state.shared ? t("turn-yours") : state.status);
  }

  /** @param {State} state */
  function showPresence(state) {
    const { opponent } = state;
    setText(score, state.score ?? "");
    setText(assisted, state.stage !== "placing" && state.assisted ? t("room-assisted") : "");
    presence.dataset.state = "";
    if (state.shared) return setText(presence, t("room-shared", { rules: ownName("rules", rules.name) }));
    if (!opponent) return setText(presence, state.allowance === null ? ownName("rules", rules.name) : "");
    const about = opponent.level ? ownName("level", opponent.level) : presenceLabel(opponent, state);
    setText(presence, `${ownName("player", opponent.name)} (${about})`);
    // Somebody who has offered a rematch has left this table, and may or may not be at the next.
    if (!opponent.level && !state.rematch_offered) presence.dataset.state = opponent.connected ? "connected" : "away";
  }

  return {
    send,
    sayings: said,
    /** The opponent, the clock, and the messages, which screen readers announce. Each stage places them. */
    messages,
    /** @param {string} text What the enemy has left to fire. */
    showSupplies(text) {
      setText(supplies, text);
    },
    markAsPractice() {
      setText(practice, t("room-practice"));
    },
    /** @param {string} text Shown above the message. */
    showAdvice(text) {
      setText(advice, text);
    },
    /** @param {State} state */
    update(state) {
      setText(blocked, "");
      showHeadline(state);
      showPresence(state);
      setText(notice, state.notice ?? "");
      said.update(state);
      time.update(state.clock);
    },
    /** @param {HTMLElement} element */
    showStage(element) {
      setChildren(stage, element);
    },
    /** @param {string} text */
    showMessage(text) {
      lastMessage = text;
      message.classList.remove("refusal");
      if (!isSending) setText(message, text);
    },
    /** @param {string} text */
    showError(text) {
      message.classList.add("refusal");
      setText(message, text);
    },
    /** @param {TableRequest | undefined} request The unanswered request, if any. */
    showSending(request) {
      clearTimeout(slowTimer);
      if (request) {
        slowTimer = setTimeout(() => {
          isSending = true;
          setText(message, sendingMessage(request));
        }, SLOW_MS);
      } else if (isSending) {
        isSending = false;
        setText(message, lastMessage);
      }
    },
    setHeadline,
    focusHeadline() {
      heading.focus({ preventScroll: true });
    },
    /**
     * Hides the clock too, because the server gives back the time of an outage.
     * @param {boolean} isBlocked
     */
    showReconnecting(isBlocked) {
      setText(blocked, isBlocked ? t("room-blocked") : "");
      setText(presence, t("room-reconnecting"));
      presence.dataset.state = "away";
      time.update(null);
    },
  };
}
