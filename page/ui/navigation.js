// The current route, and navigation to another.
//
// A server has a document at every path. A static host has one, so there the path stands after a #, and the next page
// is drawn in place of the last. Drawing in place also keeps the games of a browser that stores nothing.

import { host } from "../host/host.js";
import { closeDialog } from "./dom.js";
import { flushAddress, replaceAddress } from "./history-throttle.js";

let pageController = new AbortController();
let drawPage = () => {};

/** A path, such as `/g/k3v9`, and the fields after it. */
export function currentRoute() {
  if (host.isServer) {
    const fields = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
    return { path: location.pathname, fields };
  }
  const [path, ...fields] = location.hash.slice(1).split("?");
  return { path: path || "/", fields: new URLSearchParams(fields.join("?")) };
}

/** @param {string} path A route, perhaps with fields after a `?`. */
export function hrefFor(path) {
  return host.isServer ? path : `#${path}`;
}

/** @param {string} path */
export function navigate(path) {
  flushAddress();
  if (location.hash === hrefFor(path)) reload();
  else location.assign(hrefFor(path));
}

/** @param {string} path The route that replaces this page in the history. */
export function redirect(path) {
  if (location.hash === hrefFor(path)) reload();
  else location.replace(hrefFor(path));
}

export function reload() {
  flushAddress();
  if (host.isServer) location.reload();
  else redrawInPlace();
}

/**
 * This page's full URL, with the fields after the `#`, where a server does not see them.
 * @param {URLSearchParams} fields
 */
export function addressWith(fields) {
  return new URL(host.isServer ? `#${fields}` : `#${currentRoute().path}?${fields}`, location.href).href;
}

/** @param {URLSearchParams} fields Written into the address, perhaps after a delay, without navigating. */
export function setAddressFields(fields) {
  replaceAddress(addressWith(fields));
}

/** @param {URLSearchParams} fields Written into a new entry of the history, so that Back undoes them. */
export function pushAddressFields(fields) {
  flushAddress();
  history.pushState(null, "", addressWith(fields));
}

/** Aborted when this page is left. Whatever listens to the window, or repeats, must end with it. */
export function pageSignal() {
  return pageController.signal;
}

/**
 * Repeats an action until the page is left, or the returned function is called.
 * @param {() => void} action
 * @param {number} milliseconds
 */
export function repeatOnPage(action, milliseconds) {
  const timer = setInterval(action, milliseconds);
  const stop = () => clearInterval(timer);
  pageController.signal.addEventListener("abort", stop);
  return stop;
}

function redrawInPlace() {
  pageController.abort();
  pageController = new AbortController();
  closeDialog();
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.replaceChildren();
  main.focus();
  scrollTo(0, 0);
  drawPage();
}

/** @param {() => void} draw Called now, and for each page that is drawn in place. */
export function startNavigation(draw) {
  drawPage = draw;
  if (!host.isServer) addEventListener("hashchange", redrawInPlace);
  draw();
}
