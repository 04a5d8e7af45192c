// Draws the page that the path names.

import { adviserPage } from "./adviser/adviser-page.js";
import { gamePage } from "./game/game-page.js";
import { errorMessage, isTemporary, Refusal } from "./host/api.js";
import { host, setHost } from "./host/host.js";
import { loadLanguage } from "./language/choice.js";
import { t } from "./language/words.js";
import { gamesPage } from "./lists/games-page.js";
import { standingsPage } from "./lists/standings-page.js";
import { dailyPage } from "./lobby/daily-hunt.js";
import { lobbyPage } from "./lobby/lobby-page.js";
import { drawHeader, watchHeader } from "./players/header.js";
import { playerPage } from "./players/player-page.js";
import { admissionPage, showClosed, signInPage } from "./players/sign-in-page.js";
import { progressPage } from "./review/progress-page.js";
import { reviewPage } from "./review/review-page.js";
import { editorPage } from "./rules/editor-page.js";
import { el, showTextPage } from "./ui/dom.js";
import { ignoreDoublePresses } from "./ui/double-press.js";
import { currentRoute, hrefFor, pageSignal, startNavigation } from "./ui/navigation.js";

/** @type {Record<string, (id: string) => Promise<void>>} */
const PAGES = {
  "": lobbyPage,
  rules: editorPage,
  adviser: adviserPage,
  daily: dailyPage,
  progress: progressPage,
  games: gamesPage,
  standings: standingsPage,
  you: playerPage,
  g: gamePage,
  review: reviewPage,
  link: signInPage,
  join: admissionPage,
};
const RETRY_MS = 2000;

async function draw() {
  const signal = pageSignal();
  const [, page = "", id = ""] = currentRoute().path.split("/");
  try {
    const drawPage = Object.hasOwn(PAGES, page) ? PAGES[page] : undefined;
    if (!drawPage) throw new Refusal({ code: "missing", message: t("page-missing") });
    await drawPage(id);
  } catch (error) {
    if (isTemporary(error)) {
      showTextPage(t("page-one-moment"), el("p", {}, `${errorMessage(error)} ${t("page-trying-again")}`));
      setTimeout(() => signal.aborted || draw(), RETRY_MS);
    } else if (host.isServer && error instanceof Refusal && error.code === "forbidden") {
      showClosed(error.message);
    } else {
      showTextPage(
        t("page-nothing-here"),
        el("p", {}, errorMessage(error)),
        el("a", { class: "button primary", href: hrefFor("/") }, t("page-new-game")),
      );
    }
  }
}

/** @param {import("./host/host.js").Host} chosen */
export async function start(chosen) {
  setHost(chosen);
  await loadLanguage();
  ignoreDoublePresses();
  watchHeader();
  startNavigation(() => {
    drawHeader();
    draw();
  });
}
