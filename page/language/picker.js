// The list from which a language is chosen.

import { el, setText } from "../ui/dom.js";
import { chooseLanguage } from "./choice.js";
import { LANGUAGES } from "./languages.js";
import { catalogueFile, t } from "./words.js";

export function languagePicker() {
  const { code: current } = catalogueFile();
  const options = [...LANGUAGES].map(([code, name]) =>
    el("option", { value: code, lang: code, selected: code === current }, name),
  );
  const refusal = el("span", { class: "refusal", role: "alert" });
  const select = el("select", { name: "language", "aria-label": t("page-language"), change }, ...options);
  function change() {
    chooseLanguage(select.value).catch(() => {
      select.value = current;
      setText(refusal, t("page-language-unavailable"));
    });
  }
  return el("span", { class: "language" }, select, refusal);
}
