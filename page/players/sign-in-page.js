// The ways into a site: a sign-in link, a link that admits a class, and a recovery link from any earlier address.

import { api, Refusal } from "../host/api.js";
import { host } from "../host/host.js";
import { languagePicker } from "../language/picker.js";
import { t } from "../language/words.js";
import { el, showTextPage } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { navigate, redirect } from "../ui/navigation.js";
import { forgetTelling } from "../ui/push.js";
import { announcePlayerSwitch } from "./header.js";

/** @param {string} secret */
export async function signInPage(secret) {
  if (await host.retryUnanswered(`/links/${secret}`)) return redirect("/");
  const [{ name }, { name: you }] = await Promise.all([api.link(secret), api.you()]);
  const instead = you && you !== name ? ` ${t("sign-in-earlier", { name: you })}` : "";
  async function useLink() {
    await api.useLink(secret);
    forgetTelling();
    announcePlayerSwitch();
    redirect("/");
  }
  showTextPage(
    t("button-play-as", { name }),
    el("p", {}, t("sign-in-about", { name }) + instead),
    form(el("button", { class: "primary" }, t("sign-in-continue", { name })), useLink),
  );
}

/** @param {string} secret */
export async function admissionPage(secret) {
  if ((await host.retryUnanswered(`/admissions/${secret}`)) || (await api.you()).name) return redirect("/");
  await api.admission(secret);
  /** @param {Record<string, string>} values */
  async function join({ name = "" }) {
    await api.useAdmission(secret, name);
    announcePlayerSwitch();
    redirect("/");
  }
  const input = el("input", { name: "name", required: true, autocomplete: "nickname" });
  const field = el("label", { class: "field" }, el("span", {}, t("you-name")), input);
  showTextPage(
    t("sign-in-welcome"),
    form(el("button", { class: "primary" }, t("button-continue")), join, field),
    recoveryForm(),
  );
}

/** Takes a link that was made for an earlier address of the site. */
export function recoveryForm() {
  /** @param {Record<string, string>} values */
  async function open({ link = "" }) {
    const [, secret] = link.match(/\/link\/([0-9a-f]+)/) ?? [];
    if (!secret) throw new Refusal({ code: "invalid", message: t("sign-in-not-a-link") });
    navigate(`/link/${secret}`);
  }
  const input = el("input", { name: "link", required: true, autocomplete: "off" });
  const field = el("label", { class: "field" }, el("span", {}, t("sign-in-paste")), input);
  const summary = el("summary", {}, t("sign-in-before"));
  return el("details", {}, summary, form(el("button", {}, t("sign-in-use")), open, field));
}

/** @param {string} why */
export function showClosed(why) {
  showTextPage(t("sign-in-closed"), el("p", {}, why), recoveryForm(), el("p", {}, languagePicker()));
}
