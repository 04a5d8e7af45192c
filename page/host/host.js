// The interface to the host of the games: a server, or a worker in this browser. The page is the same for both.

/** @import { Message, TableRequest } from "../types" */

/**
 * @typedef {object} RequestOptions
 * @property {number} [limit] How many milliseconds each attempt to reach a server may take.
 * @property {AbortSignal} [signal]
 * @property {string} [player] The id of the player whom a change is meant for.
 */

/**
 * @typedef {object} Listener
 * @property {(message: Message, answered: TableRequest | undefined) => void} receive
 * @property {(unanswered: TableRequest | undefined) => void} waiting Called with the unanswered request, or with none.
 * @property {(isBlocked: boolean) => void} dropped Whether the server answers requests, and yet no socket has opened.
 * @property {() => Promise<boolean>} canReconnect Whether the server is up and the seat still exists.
 */

/**
 * @typedef {object} Host
 * @property {boolean} isServer Without a server, friends share this device.
 * @property {string} assets The address of a file at the top of the folder of the page's assets.
 * @property {<T>(path: string, options?: RequestOptions) => Promise<T>} call
 * @property {<T>(path: string, body: object | string, options?: RequestOptions) => Promise<T>} post For queries with a body.
 * @property {<T>(path: string, body: object, options?: RequestOptions) => Promise<T>} change
 * @property {(path: string) => Promise<boolean>} retryUnanswered Resends a change that got no answer before a reload.
 * @property {(id: string, listener: Listener) => (request: TableRequest) => void} connect
 * @property {(id: string, text: string) => HTMLElement} recordLink
 * @property {(redraw: () => Promise<void>) => (HTMLElement | null)[]} gamesPageExtras Shown under the list of games.
 */

/** @type {Host} */
export let host;

/** @param {Host} chosen */
export function setHost(chosen) {
  host = chosen;
}
