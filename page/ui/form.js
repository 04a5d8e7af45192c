// The parts of the page's forms.

import { errorMessage } from "../host/api.js";
import { el, setText } from "./dom.js";

/**
 * A form that shows a refusal beside its button.
 * @param {HTMLButtonElement} submit
 * @param {(values: Record<string, string>) => Promise<void>} send
 * @param {import("./dom.js").Child[]} fields
 */
export function form(submit, send, ...fields) {
  const refusal = el("p", { class: "refusal", role: "alert" });
  const element = el("form", {}, ...fields, el("div", { class: "send" }, refusal, submit));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await send(valuesOf(element));
    } catch (error) {
      setText(refusal, errorMessage(error));
    }
    submit.disabled = false;
  });
  return element;
}

/** @param {HTMLFormElement} element */
export function valuesOf(element) {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
}

/**
 * @param {string} legend
 * @param {string} name
 * @param {{ name: string, label?: string, summary: string }[]} options
 * @param {string | undefined} chosen The first, unless this names another.
 */
export function radioGroup(legend, name, options, chosen) {
  const checked = options.find((option) => option.name === chosen) ?? options[0];
  const radios = options.map((option) =>
    el(
      "label",
      { class: "choice" },
      el("input", { type: "radio", name, value: option.name, checked: option === checked }),
      el("strong", {}, option.label ?? option.name),
      el("span", {}, option.summary),
    ),
  );
  return el("fieldset", {}, el("legend", {}, legend), ...radios);
}
