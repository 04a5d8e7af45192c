// The lines at the foot of every page, which say whether the site is saving and ready offline.

import { el, setText } from "../ui/dom.js";

const footer = document.body.appendChild(el("footer", { class: "quiet" }));

/** Returns the function that sets the line. A line is worded again when the language changes. */
export function addFooterLine() {
  const line = footer.appendChild(el("p"));
  let words = () => "";
  addEventListener("catalogue", () => setText(line, words()));
  return (/** @type {() => string} */ next) => {
    words = next;
    setText(line, words());
  };
}
