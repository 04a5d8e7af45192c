// What the page can ask of its host.

import { t } from "../language/words.js";
import { FileError } from "../ui/files.js";
import { host } from "./host.js";

/** @import { Refused } from "../types" */

/** The time limit for engine work, which may queue behind other people's. */
const SLOW = { limit: 120_000 };

/** An error that the host answered with, as opposed to a failure to reach the host. */
export class Refusal extends Error {
  /** @param {Refused} refused */
  constructor(refused) {
    super(refused.message);
    this.code = refused.code;
  }
}

/** The id of the player whom the page shows, once that is known. The host refuses their changes for anyone else. */
export const shown = { player: /** @type {string | undefined} */ (undefined) };

/** Each route, with the types that it takes and gives. */
export const api = {
  /** @type {() => Promise<import("../types").Lobby>} */
  lobby: () => host.call("/lobby"),
  /** @type {(page: number, tables: number) => Promise<import("../types").StandingsTable[]>} */
  standings: (page, tables) => host.call(`/standings?page=${page}&tables=${tables}`, SLOW),
  /** @type {(edit: import("../types").RulesEdit, signal?: AbortSignal) => Promise<import("../types").EditedRules>} */
  editRules: (edit, signal) => host.post("/rules/edit", edit, { signal }),
  /** @type {(rules: import("../types").RulesChoice, signal: AbortSignal) => Promise<import("../types").RulesSheet>} */
  checkRules: (rules, signal) => host.post("/rules/check", rules, { ...SLOW, signal }),
  /** @type {(file: { text: string, name: string }) => Promise<import("../types").RulesSheet>} */
  readRules: (file) => host.post("/rules/read", file, SLOW),
  /** @type {(request: import("../types").AdviserRequest) => Promise<import("../types").AdviserBoard>} */
  adviserBoard: (request) => host.post("/adviser/board", request),
  /** @type {(request: import("../types").AdviserRequest, signal: AbortSignal) => Promise<import("../types").AdviserOdds>} */
  adviserOdds: (request, signal) => host.post("/adviser/odds", request, { ...SLOW, signal }),
  /** @type {() => Promise<import("../types").You>} */
  you: () => host.call("/you"),
  /** @type {(name: string) => Promise<import("../types").You>} */
  rename: (name) => host.change("/you/name", { name }, shown),
  /** @type {(name: string) => Promise<import("../types").You>} */
  switchTo: (name) => host.change("/you/switch", { name }),
  /** @type {(name: string) => Promise<import("../types").You>} */
  forget: (name) => host.change("/you/forget", { name }, shown),
  /** @type {(name: string) => Promise<import("../types").You>} */
  removePlayer: (name) => host.change("/you/remove", { name }, shown),
  /** @type {(choice: import("../types").LabelChoice) => Promise<import("../types").You>} */
  setLabels: (choice) => host.change("/you/labels", choice, shown),
  /** @type {(choice: import("../types").LanguageChoice) => Promise<import("../types").You>} */
  setLanguage: (choice) => host.change("/you/language", choice, shown),
  /** @type {() => Promise<import("../types").Invitation>} */
  newLink: () => host.change("/you/link", {}, shown),
  /** @type {() => Promise<import("../types").Invitation>} */
  newRecoveryLink: () => host.change("/you/recovery", {}, shown),
  /** @type {() => Promise<{ key: string }>} */
  pushKey: () => host.call("/you/push"),
  /** @type {(subscription: PushSubscriptionJSON) => Promise<null>} */
  subscribe: (subscription) => host.post("/you/push", subscription),
  /** @type {() => Promise<null>} */
  unsubscribe: () => host.post("/you/push/stop", {}),
  /** @type {() => Promise<null>} */
  signOutOthers: () => host.change("/you/sign-out", {}, shown),
  /** @type {(name: string) => Promise<null>} */
  erase: (name) => host.change("/you/erase", { name }, shown),
  /** @type {() => Promise<import("../types").Listing>} */
  rivals: () => host.call("/you/rivals"),
  /** @type {() => Promise<string[]>} */
  members: () => host.call("/members"),
  /** @type {(page: number) => Promise<import("../types").GamesPage>} */
  games: (page) => host.call(`/you/games?page=${page}`),
  /** @type {(game: import("../types").NewGame) => Promise<import("../types").Created>} */
  create: (game) => host.change("/games", game, { ...shown, ...(typeof game.rules === "object" && SLOW) }),
  /** @type {(id: string) => Promise<import("../types").About>} */
  about: (id) => host.call(`/games/${id}`),
  /** @type {(id: string, guest: import("../types").Accept) => Promise<import("../types").Created>} */
  accept: (id, guest) => host.change(`/games/${id}/accept`, guest, shown),
  /** @type {(id: string) => Promise<import("../types").Created>} */
  decline: (id) => host.change(`/games/${id}/decline`, {}, shown),
  /** @type {(id: string) => Promise<import("../types").Created>} */
  removeGame: (id) => host.change(`/games/${id}/remove`, {}, shown),
  /** @type {(id: string) => Promise<import("../types").ReviewPage>} */
  review: (id) => host.call(`/games/${id}/review`, SLOW),
  /** @type {(id: string) => Promise<import("../types").ReviewProgress>} */
  reviewProgress: (id) => host.call(`/games/${id}/review/progress`),
  /** @type {() => Promise<import("../types").ProgressBody | null>} */
  progress: () => host.call("/progress", SLOW),
  /** @type {(date: string) => Promise<import("../types").DailyBody>} */
  daily: (date) => host.call(`/daily/${date}`, SLOW),
  /** @type {(secret: string) => Promise<import("../types").LinkHolder>} */
  link: (secret) => host.call(`/links/${secret}`),
  /** @type {(secret: string) => Promise<import("../types").LinkHolder>} */
  useLink: (secret) => host.change(`/links/${secret}`, {}),
  /** @type {(secret: string) => Promise<null>} */
  admission: (secret) => host.call(`/admissions/${secret}`),
  /** @type {(secret: string, name: string) => Promise<import("../types").You>} */
  useAdmission: (secret, name) => host.change(`/admissions/${secret}`, { name }),
};

/** @param {unknown} error */
export function errorMessage(error) {
  if (error instanceof Refusal || error instanceof FileError) return error.message;
  return host.isServer ? t("page-unreachable") : t("page-broken");
}

/**
 * Whether asking again later could give another answer.
 * @param {unknown} error
 */
export function isTemporary(error) {
  return !(error instanceof Refusal) || error.code === "unavailable" || error.code === "limit";
}
