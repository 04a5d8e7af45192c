// The ways into a game: choosing one, accepting an invitation, and signing in by link.

import { api, explain } from "./api.js";
import { el, notice, rulesInWords, say, show } from "./dom.js";
import { silhouette } from "./ship.js";
import { gameList } from "./tables.js";

/** @import { About, Listed, Lobby } from "./types" */

/**
 * A form that posts its fields, and shows a refusal beside its button.
 * @param {string} path
 * @param {HTMLButtonElement} submit
 * @param {(answer: { id: string }, fields: Record<string, unknown>) => void} done
 * @param {import("./dom.js").Child[]} fields
 */
function form(path, submit, done, ...fields) {
  const refusal = el("p", { class: "refusal", role: "alert" });
  const element = el("form", {}, ...fields, el("div", { class: "send" }, refusal, submit));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(element));
    submit.disabled = true;
    try {
      done(await api(path, values), values);
    } catch (error) {
      say(refusal, explain(error));
    }
    submit.disabled = false;
  });
  return element;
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

/**
 * The last choices are a convenience, and some browsers forbid storing them.
 * @param {Record<string, unknown>} [choice]
 * @returns {Record<string, string>}
 */
function remembered(choice) {
  try {
    if (choice) localStorage.setItem("choice", JSON.stringify(choice));
    return JSON.parse(localStorage.getItem("choice") ?? "{}");
  } catch {
    return {};
  }
}

export async function lobby() {
  const [offer, games] = /** @type {[Lobby, Listed[]]} */ (await Promise.all([api("/lobby"), api("/games")]));
  const last = remembered();
  const friend = { name: "friend", summary: "get a link to send; the first to accept it plays" };
  const opponents = choices("Opponent", "opponent", [...offer.levels, friend], last.opponent ?? offer.default_level);
  const play = el("button", { class: "primary" });
  const fields = el(
    "div",
    { class: "columns" },
    choices("Rules", "rules", offer.rules, last.rules ?? "classic"),
    opponents,
  );
  /** @type {Parameters<typeof form>[2]} */
  const started = ({ id }, values) => {
    remembered(values);
    location.assign(`/g/${id}`);
  };
  const chooser = form("/games", play, started, fields, nameField(offer.you));
  const update = () => {
    opponents.disabled = offer.rules.find(({ name }) => name === new FormData(chooser).get("rules"))?.players === 1;
    const opponent = new FormData(chooser).get("opponent");
    say(
      play,
      opponents.disabled ? "Start the hunt" : opponent === "friend" ? "Get a link for a friend" : "Play the computer",
    );
  };
  chooser.addEventListener("change", update);
  update();

  const unfinished = games.filter((game) => !game.ended && game.origin === "browser").slice(0, 3);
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
      chooser,
    ),
  );
}

/**
 * @param {string} id
 * @param {About} about
 */
export function invited(id, about) {
  const accept = el("button", { class: "primary" }, "Accept and place your fleet");
  notice(
    `${about.pairing} invites you to play`,
    el("p", {}, el("strong", {}, about.rules.name), ` · ${about.rules.summary}`),
    form(`/games/${id}/accept`, accept, () => location.reload(), nameField(about.you)),
    rulesInWords(about.rules),
  );
}

/** @param {string} secret */
export async function signIn(secret) {
  const [{ name }, { you }] = /** @type {[{ name: string }, Lobby]} */ (
    await Promise.all([api(`/links/${secret}`), api("/lobby")])
  );
  const instead = you && you !== name ? ` It will stop being ${you}.` : "";
  notice(
    `Play as ${name}`,
    el("p", {}, `This link works once, and lets this browser be ${name}, with their games and standings.${instead}`),
    form(`/links/${secret}`, el("button", { class: "primary" }, `Continue as ${name}`), () => location.replace("/")),
  );
}
