// A game's WebSocket, which comes back by itself after any break.

import { API } from "./api.js";

/** @import { Heartbeat, Message, TableRequest } from "./types" */

const HEARTBEAT_MS = 8000;
/** The wait before connecting again doubles from the one to the other, and is then stretched by up to as much again. */
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 2000;

/**
 * @param {string} id
 * @param {(message: Message) => void} receive
 * @param {() => void} dropped
 * @returns {(request: TableRequest) => boolean} It gives false if there is no connection to send on.
 */
export function connect(id, receive, dropped) {
  /** @type {WebSocket | null} */
  let socket = null;
  let wait = FIRST_WAIT_MS;
  let retry = 0;
  let heard = true;

  function open() {
    clearTimeout(retry);
    heard = true;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${API}/games/${id}/socket`);
    socket.onclose = drop;
    socket.onmessage = (event) => {
      heard = true;
      wait = FIRST_WAIT_MS;
      receive(JSON.parse(event.data));
    };
  }

  function drop() {
    if (socket) {
      socket.onclose = null;
      socket.onmessage = null;
      socket.close();
    }
    socket = null;
    retry = setTimeout(open, wait * (1 + Math.random()));
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    dropped();
  }

  /** @param {TableRequest | Heartbeat} request */
  function send(request) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(request));
    return true;
  }

  function ping() {
    heard = false;
    send({ type: "ping" });
  }

  function wake() {
    if (socket) ping();
    else open();
  }

  // A phone that was locked may hold a socket that is dead and does not know it.
  setInterval(() => {
    if (socket && !heard) drop();
    else ping();
  }, HEARTBEAT_MS);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) wake();
  });

  open();
  return send;
}
