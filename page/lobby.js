// The ways into a game: choosing one, accepting an invitation, and signing in by link.

import { api, explain } from "./api.js";
import { el, notice, rulesInWords, say, show } from "./dom.js";
import { gameList } from "./lists.js";
import { silhouette } from "./ship.js";

/** @import { About, Lobby, NewGame } from "./types" */

const FRIEND = { name: "friend", summary: "get a link to send; the first to accept it plays" };
const UNFINISHED_SHOWN = 3;
const LAST_CHOICE = "choice";

/**
 * A form that shows a refusal beside its button.
 * @param {HTMLButtonElement} submit
 * @param {(values: Record<string, string>) => Promise<void>} send
 * @param {import("./dom.js").Child[]} fields
 */
function form(submit, send, ...fields) {
  const refusal = el("p", { class: "refusal", role: "alert" });
  const element = el("form", {}, ...fields, el("div", { class: "send" }, refusal, submit));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await send(valuesOf(element));
    } catch (error) {
      say(refusal, explain(error));
    }
    submit.disabled = false;
  });
  return element;
}

/** @param {HTMLFormElement} element */
function valuesOf(element) {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
}

/** @param {string | null} name */
function nameField(name) {
  const input = el("input", { name: "name", value: name ?? "", placeholder: "Guest", autocomplete: "nickname" });
  return el("label", { class: "field" }, el("span", {}, "Your name"), input);
}

/**
 * @param {string} legend
 * @param {string} name
 * @param {{ name: string, summary: string }[]} options
 * @param {string} chosen
 */
function choices(legend, name, options, chosen) {
  const checked = options.find((option) => option.name === chosen) ?? options[0];
  const radios = options.map((option) =>
    el(
      "label",
      { class: "choice" },
      el("input", { type: "radio", name, value: option.name, checked: option === checked }),
      el("strong", {}, option.name),
      el("span", {}, option.summary),
    ),
  );
  return el("fieldset", {}, el("legend", {}, legend), ...radios);
}

/** @param {NewGame} choice */
function rememberChoice(choice) {
  try {
    localStorage.setItem(LAST_CHOICE, JSON.stringify(choice));
  } catch {
    // It is a convenience, and some browsers forbid storing it.
  }
}

/** @returns {NewGame} */
function lastChoice() {
  try {
    return JSON.parse(localStorage.getItem(LAST_CHOICE) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {NewGame} choice */
async function start(choice) {
  const { id } = await api.create(choice);
  rememberChoice(choice);
  location.assign(`/g/${id}`);
}

/** @param {Lobby} offer */
function newGameForm(offer) {
  const last = lastChoice();
  const rules = choices("Rules", "rules", offer.rules, last.rules ?? "classic");
  const opponents = choices("Opponent", "opponent", [...offer.levels, FRIEND], last.opponent ?? offer.default_level);
  const play = el("button", { class: "primary" });
  const element = form(play, start, el("div", { class: "columns" }, rules, opponents), nameField(offer.you));

  function update() {
    const chosen = offer.rules.find(({ name }) => name === valuesOf(element).rules);
    opponents.disabled = chosen?.players === 1;
    if (opponents.disabled) say(play, "Start the hunt");
    else if (valuesOf(element).opponent === FRIEND.name) say(play, "Get a link for a friend");
    else say(play, "Play the computer");
  }
  element.addEventListener("change", update);
  update();
  return element;
}

export async function lobby() {
  const [offer, games] = await Promise.all([api.lobby(), api.games()]);
  const unfinished = games.filter((game) => !game.ended && game.origin === "browser").slice(0, UNFINISHED_SHOWN);
  const words = el(
    "div",
    {},
    el("h1", {}, "Find the fleet."),
    el("p", {}, "No account, no waiting, and every shot is saved."),
  );
  show(
    "New game",
    el(
      "div",
      { class: "lobby" },
      el("div", { class: "hero" }, words, silhouette()),
      unfinished.length > 0 && el("section", {}, el("h2", {}, "Unfinished"), gameList(unfinished)),
      newGameForm(offer),
    ),
  );
}

/**
 * @param {string} id
 * @param {About} about
 */
export function invited(id, about) {
  /** @param {import("./types").Accept} guest */
  async function accept(guest) {
    await api.accept(id, guest);
    location.reload();
  }
  notice(
    `${about.players[0]} invites you to play`,
    el("p", {}, el("strong", {}, about.rules.name), ` · ${about.rules.summary}`),
    form(el("button", { class: "primary" }, "Accept and place your fleet"), accept, nameField(about.you)),
    rulesInWords(about.rules),
  );
}

/** @param {string} secret */
export async function signIn(secret) {
  const [{ name }, { you }] = await Promise.all([api.link(secret), api.lobby()]);
  const instead = you && you !== name ? ` It will stop being ${you}.` : "";
  async function useLink() {
    await api.useLink(secret);
    location.replace("/");
  }
  notice(
    `Play as ${name}`,
    el("p", {}, `This link works once, and lets this browser be ${name}, with their games and standings.${instead}`),
    form(el("button", { class: "primary" }, `Continue as ${name}`), useLink),
  );
}
