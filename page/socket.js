// A game's WebSocket, which comes back by itself after any break.

import { API } from "./api.js";

const HEARTBEAT_MS = 8000;
const LONGEST_WAIT_MS = 4000;

/**
 * @param {string} id
 * @param {(message: import("./types").Message) => void} receive
 * @param {() => void} dropped
 * @returns {import("./types").Send}
 */
export function connect(id, receive, dropped) {
  /** @type {WebSocket | null} */
  let socket = null;
  let wait = 250;
  let retry = 0;
  let heard = true;

  function open() {
    clearTimeout(retry);
    heard = true;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${API}/games/${id}/socket`);
    socket.onclose = drop;
    socket.onmessage = (event) => {
      heard = true;
      wait = 250;
      receive(JSON.parse(event.data));
    };
  }

  function drop() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    socket = null;
    retry = setTimeout(open, wait * (1 + Math.random()));
    wait = Math.min(2 * wait, LONGEST_WAIT_MS / 2);
    dropped();
  }

  /** @type {import("./types").Send} */
  function send(request) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(request));
    return true;
  }

  // A phone that was locked may hold a socket that is dead and does not know it.
  setInterval(() => {
    if (socket && !heard) return drop();
    heard = false;
    send({ type: "ping" });
  }, HEARTBEAT_MS);
  const wake = () => {
    if (!socket) return open();
    heard = false;
    send({ type: "ping" });
  };
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());

  open();
  return send;
}
