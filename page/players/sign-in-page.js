// The page that a sign-in link opens.

import { api } from "../host/api.js";
import { host } from "../host/host.js";
import { t } from "../language/words.js";
import { el, showTextPage } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { redirect } from "../ui/navigation.js";
import { announcePlayerSwitch } from "./header.js";

/** @param {string} secret */
export async function signInPage(secret) {
  if (await host.retryUnanswered(`/links/${secret}`)) return redirect("/");
  const [{ name }, { you }] = await Promise.all([api.link(secret), api.lobby()]);
  const instead = you && you !== name ? ` ${t("sign-in-earlier", { name: you })}` : "";
  async function useLink() {
    await api.useLink(secret);
    announcePlayerSwitch();
    redirect("/");
  }
  showTextPage(
    t("button-play-as", { name }),
    el("p", {}, t("sign-in-about", { name }) + instead),
    form(el("button", { class: "primary" }, t("sign-in-continue", { name })), useLink),
  );
}
