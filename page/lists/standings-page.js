// The standings.

import { api } from "../host/api.js";
import { t } from "../language/words.js";
import { el, showTextPage } from "../ui/dom.js";
import { redirect } from "../ui/navigation.js";
import { table } from "../ui/table.js";
import { askedPage, pager } from "./pager.js";

/** @import { StandingsTable } from "../types" */

/** @param {StandingsTable} standings */
function drawTable(standings) {
  const { title, rows, first, pages } = standings;
  return table(standings, {
    caption: pages > 1 ? t("standings-places", { title, first, last: first + rows.length - 1 }) : title,
  });
}

export async function standingsPage() {
  const page = askedPage();
  const tablePage = askedPage("tables");
  const isFirst = page === 1 && tablePage === 1;
  const [tables, rivals] = await Promise.all([api.standings(page, tablePage), api.rivals()]);
  const tablePages = tables[0]?.table_pages ?? 1;
  if (tables.length === 0 && !isFirst) return redirect("/standings");
  const pages = Math.max(1, ...tables.map((table) => table.pages));
  const note = tables.length > 0 ? t("standings-scoring") : t("standings-empty");
  const headToHead = isFirst && rivals.rows.length > 0 && table(rivals);
  showTextPage(
    t("page-standings"),
    ...tables.map(drawTable),
    headToHead,
    pager(page, { more: page < pages, pages }, { query: `tables=${tablePage}&page=` }),
    pager(
      tablePage,
      { more: tablePage < tablePages, pages: tablePages },
      { query: "tables=", label: t("standings-tables", { page: tablePage, pages: tablePages }) },
    ),
    el("p", { class: "quiet" }, note),
  );
}
