// A game's WebSocket, which reconnects by itself and loses no request or update.
//
// Requests go one at a time, and each is resent until it is answered. A gap in the messages' serial numbers, or
// silence, causes a reconnection.

import { catalogueFile } from "../language/words.js";
import { API } from "./http.js";
import { patience } from "./patience.js";

/** @import { Listener } from "./host.js" */
/** @import { Envelope, Heartbeat, TableRequest, Ticketed } from "../types" */

const HEARTBEAT_MS = 2000;
const SILENT_BEATS = 2;
/** A slow network may need longer to open a socket than to carry a message. */
const OPENING_BEATS = 4;
/** The wait before reconnecting doubles up to the longest wait. Random jitter adds up to 100%. */
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 1500;
/** A socket is tried only once the server has answered, so this many failures in a row are no accident. */
const FAILURES_IF_BLOCKED = 4;

/**
 * @param {string} id
 * @param {Listener} listener
 * @returns {(request: TableRequest) => void}
 */
export function connect(id, listener) {
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {Ticketed[]} */
  const outbox = [];
  let serial = 0;
  let silentBeats = 0;
  let failures = 0;
  let wait = FIRST_WAIT_MS;

  function open() {
    serial = 0;
    silentBeats = 0;
    socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${API}/games/${id}/socket?language=${catalogueFile().code}`,
    );
    socket.onopen = transmitOldest;
    socket.onclose = drop;
    socket.onmessage = (event) => receive(JSON.parse(event.data));
  }

  function drop() {
    if (!socket) return;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
    socket = null;
    failures = serial === 0 ? failures + 1 : 0;
    listener.dropped(failures >= FAILURES_IF_BLOCKED);
    reconnectLater();
  }

  // Firefox holds a socket back for longer after each failure, so none is tried until the server answers.
  function reconnectLater() {
    const tryAgain = async () => ((await listener.canReconnect()) ? open() : reconnectLater());
    setTimeout(tryAgain, wait * (1 + Math.random()));
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
  }

  /** @param {Envelope} envelope */
  function receive(envelope) {
    if (envelope.serial <= serial) return;
    if (envelope.serial > serial + 1) return drop();
    serial = envelope.serial;
    silentBeats = 0;
    wait = FIRST_WAIT_MS;

    const answered = envelope.answers === outbox[0]?.ticket ? outbox.shift() : undefined;
    // A request that was sent twice is answered twice.
    const isEcho = envelope.answers !== null && !answered;
    if (isEcho && envelope.type !== "state") return;
    if (answered) transmitOldest();
    listener.receive(envelope, answered);
  }

  /** @param {Ticketed | Heartbeat} request */
  function transmit(request) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  }

  function transmitOldest() {
    if (outbox[0]) transmit(outbox[0]);
    listener.waiting(outbox[0]);
  }

  function beat() {
    silentBeats += 1;
    if (silentBeats > (serial === 0 ? OPENING_BEATS : SILENT_BEATS) * patience.factor()) return drop();
    transmit(outbox[0] ?? { type: "ping" });
  }

  /** @param {TableRequest} request */
  function send(request) {
    const [ticket = 0] = crypto.getRandomValues(new Uint32Array(1));
    outbox.push({ ...request, ticket });
    if (outbox.length === 1) transmitOldest();
  }

  setInterval(beat, HEARTBEAT_MS);
  // After a phone is unlocked, its socket may be dead without having closed.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) beat();
  });

  // The server reminds a player of news that their page never answered.
  addEventListener("pagehide", () => transmit({ type: "ping" }));
  addEventListener("beforeunload", (event) => {
    if (outbox.some(({ type }) => type === "fire" || type === "resign") && !socket) event.preventDefault();
  });

  open();
  return send;
}
