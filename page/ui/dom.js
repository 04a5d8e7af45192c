// Building elements. Text is only ever added as text, so a name can never become markup.

import { ownName, t } from "../language/words.js";

/** @typedef {Node | string | null | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | EventListener | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener, and `false` or `undefined` leaves the attribute out.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child} child
 * @returns {child is Node | string}
 */
function isPresent(child) {
  return Boolean(child);
}

const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const RIGHT_TO_LEFT_RUN = new RegExp(`${RIGHT_TO_LEFT}(?:[ '\\u200c\\u200d-]*${RIGHT_TO_LEFT})*`, "g");

/**
 * Isolates right-to-left text, which would otherwise reorder the numbers and punctuation beside it.
 * @param {string} text
 */
function isolateRightToLeft(text) {
  return text.replace(RIGHT_TO_LEFT_RUN, "\u2068$&\u2069");
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function setChildren(element, ...children) {
  const present = children.filter(isPresent);
  element.replaceChildren(...present.map((child) => (typeof child === "string" ? isolateRightToLeft(child) : child)));
}

/**
 * Changes text only if it differs, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== isolateRightToLeft(text)) setChildren(element, text);
}

/**
 * @param {string} text
 * @param {() => void} click
 * @param {string} [kind]
 */
export function button(text, click, kind) {
  return el("button", { type: "button", class: kind, click }, text);
}

let pageTitle = "";
let titleCount = 0;

/** @param {string} title */
export function setTitle(title) {
  pageTitle = title;
  const count = titleCount > 0 ? `(${titleCount}) ` : "";
  document.title = count + [title, t("game-name")].filter(Boolean).join(" · ");
}

/** @param {number} count How many games are waiting for the person. */
export function setTitleCount(count) {
  titleCount = count;
  setTitle(pageTitle);
}

/**
 * Replaces the page.
 * @param {string} title
 * @param {Child[]} children
 */
export function showPage(title, ...children) {
  setTitle(title);
  setChildren(/** @type {HTMLElement} */ (document.querySelector("main")), ...children);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function showTextPage(title, ...children) {
  showPage(title, el("section", { class: "sheet" }, el("h1", {}, title), ...children));
}

/**
 * A titled section of a text page.
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return el("section", { class: "part" }, el("h2", {}, title), ...children);
}

/**
 * Opens a dialog to confirm an action that cannot be undone.
 * @param {string} question
 * @param {string} verb
 * @param {() => void} onConfirm
 * @param {Child[]} details Shown between the question and the buttons.
 */
export function askToConfirm(question, verb, onConfirm, ...details) {
  const confirm = () => {
    dialog.close();
    onConfirm();
  };
  const choices = el(
    "div",
    { class: "row" },
    button(t("button-cancel"), () => dialog.close()),
    button(verb, confirm, "primary"),
  );
  const dialog = el(
    "dialog",
    { "aria-label": verb, close: () => dialog.remove() },
    el("p", {}, question),
    ...details,
    choices,
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** Closes any open dialog without an answer. */
export function closeDialog() {
  document.querySelector("dialog")?.close();
}

/** @param {import("../types").RulesSheet} rules */
export function rulesExplanation(rules) {
  const paragraphs = rules.explanation.map((text) => el("p", {}, text));
  return el(
    "details",
    { class: "rules" },
    el("summary", {}, t("rules-of", { rules: ownName("rules", rules.name) })),
    ...paragraphs,
  );
}

/** Whether the person is likely to have keys to press. */
export function hasKeyboard() {
  return matchMedia("(hover: hover) and (pointer: fine)").matches;
}

/** Stands for an element among a message's values. No name can hold it. */
export const SLOT = "\u0001";

/**
 * @param {string} text A message that has been given `SLOT` for one of its values.
 * @param {HTMLElement} element
 */
export function withElement(text, element) {
  const [before, after] = text.split(SLOT);
  return [before, element, after];
}

/** @param {string} text A message in which commands stand between backticks. */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 === 1 ? el("code", {}, part) : part));
}

/**
 * Has the browser save a text file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
}
