// Asking a server to push the player's turn to this device, so that no tab need be open.

import { api } from "../host/api.js";
import { readLocal, removeLocal, writeLocal } from "./local-storage.js";

/** What the server was last told. It is told again each day, in case it has dropped the subscription. */
const TOLD = "push told";

export function canPush() {
  return isSecureContext && "serviceWorker" in navigator && "PushManager" in window;
}

/** @param {string} player The id of the player who is to get the messages. */
export async function subscribe(player) {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: (await api.pushKey()).key }));
  const told = [player, subscription.endpoint, new Date().toDateString()].join(" ");
  if (readLocal(TOLD, "") === told) return;
  await api.subscribe(subscription.toJSON());
  writeLocal(TOLD, told);
}

/** A subscription goes with the cookie that it was made under. */
export function forgetTelling() {
  removeLocal(TOLD);
}

export async function unsubscribe() {
  forgetTelling();
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  await api.unsubscribe();
}
