// The share of their shots that a player has wasted, game by game, under each rule set.

import { api } from "../host/api.js";
import { localTime, ownName, t } from "../language/words.js";
import { lineChart } from "../ui/chart.js";
import { el, showTextPage } from "../ui/dom.js";
import { hrefFor } from "../ui/navigation.js";
import { table } from "../ui/table.js";

/** @import { MeasuredGame, ProgressBody, TrendMessage } from "../types" */

/**
 * @param {ProgressBody} progress
 * @param {TrendMessage} trend
 */
function trendSection(progress, { identity, title, lines }) {
  const games = progress.games.filter((game) => game.identity === identity);
  /** @type {import("../ui/chart.js").Point[]} */
  const points = games.map(({ percent }, index) => [index, percent]);
  const day = (/** @type {number} */ index) => localTime(games.at(index)?.ended ?? "", { dateStyle: "medium" });
  const chart = lineChart({
    title,
    curves: [{ name: progress.name, points }],
    unit: "%",
    ends: [day(0), games.length > 1 ? day(-1) : ""],
    dots: points.map((point) => ({ point, kind: "game" })),
  });
  return el("section", { class: "part" }, chart, ...lines.map((line) => el("p", {}, line)));
}

/** @param {MeasuredGame} game */
function gameItem({ id, rules, level, verdict, percent, shots }) {
  const verdicts = { won: t("verdict-won"), tied: t("verdict-tied"), lost: t("verdict-lost") };
  const words = el(
    "span",
    {},
    el("strong", {}, t("trend-game", { share: t("percent", { number: percent }), shots })),
    el(
      "small",
      {},
      [ownName("rules", rules), level && ownName("level", level), verdicts[verdict]].filter(Boolean).join(" · "),
    ),
  );
  return el("li", {}, el("a", { href: hrefFor(`/review/${id}`) }, words, t("button-review")));
}

export async function progressPage() {
  showTextPage(t("page-your-progress"), el("p", {}, t("trend-measuring")));
  const found = await api.progress();
  if (!found)
    return showTextPage(
      t("page-your-progress"),
      el("p", {}, t("trend-no-games"), " ", el("a", { href: hrefFor("/") }, t("page-start-one"))),
    );
  showTextPage(
    t("page-your-progress"),
    found.advice && el("p", { class: "notice" }, found.advice),
    ...found.trends.map((trend) => trendSection(found, trend)),
    found.record.rows.length > 0 && table(found.record),
    found.games.length > 0 && el("ul", { class: "games" }, ...found.games.map(gameItem).reverse()),
  );
}
