// The daily hunt: starting it, and its result.

import { api, errorMessage } from "../host/api.js";
import { t } from "../language/words.js";
import { copyText } from "../ui/clipboard.js";
import { button, el, setText, showTextPage } from "../ui/dom.js";
import { hrefFor, navigate, pageSignal } from "../ui/navigation.js";
import { table } from "../ui/table.js";

/** @import { DailyBody } from "../types" */

/** Today's date in the browser's time zone, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * A button that continues a try at a date's hunt, or starts one.
 * @param {string} date
 * @param {DailyBody} daily
 */
function startButton(date, daily) {
  const refusal = el("span", { class: "refusal", role: "alert" });
  const label = daily.used_up ? t("hunt-practise") : t("hunt-start");
  const start = button(daily.unfinished ? t("hunt-continue") : label, play, daily.result ? undefined : "primary");
  async function play() {
    start.disabled = true;
    try {
      const { unfinished } = await api.daily(date);
      navigate(`/g/${unfinished ?? (await api.create({ daily: date })).id}`);
    } catch (error) {
      setText(refusal, errorMessage(error));
      start.disabled = false;
    }
  }
  const enable = () => {
    start.disabled = false;
  };
  addEventListener("pageshow", enable, { signal: pageSignal() });
  return el("div", { class: "row" }, start, refusal);
}

/** @param {DailyBody} daily */
function ownResult({ result, note, at_stake: atStake }) {
  if (!result) return el("p", { class: "daily" }, atStake && el("strong", {}, `${atStake} `), note);
  const text = result.share.join("\n");
  const copy = button(
    t("button-copy"),
    async () => setText(copy, (await copyText(text)) ? t("button-copied") : t("hunt-select")),
    "primary",
  );
  return el(
    "section",
    { class: "daily", "aria-label": t("hunt-counted") },
    el("pre", {}, text),
    el("div", { class: "row" }, copy, el("a", { href: hrefFor(`/review/${result.id}`) }, t("hunt-review"))),
    el("p", { class: "quiet" }, `${result.legend} ${note}`),
  );
}

/** @param {DailyBody} daily */
function everyonesResults({ everyone }) {
  return everyone.rows.length > 0 && table(everyone);
}

/** @param {string} date */
export async function dailyResults(date) {
  const daily = await api.daily(date);
  return el("div", {}, ownResult(daily), everyonesResults(daily));
}

export async function dailyPage() {
  const date = today();
  const [daily, you] = await Promise.all([api.daily(date), api.you()]);
  const player =
    you.name &&
    el(
      "p",
      {},
      t("hunt-playing-as", { name: you.name }),
      " ",
      el("a", { href: hrefFor("/you") }, t("hunt-change-player")),
    );
  const about = el("p", {}, t("hunt-about"));
  showTextPage(t("hunt-title"), about, player, ownResult(daily), startButton(date, daily), everyonesResults(daily));
}
