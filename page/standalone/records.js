// Games in and out of this browser, as records.

import { api, errorMessage } from "../host/api.js";
import { t } from "../language/words.js";
import { drawHeader, switchTo } from "../players/header.js";
import { button, download, el, section, setChildren, setText, withCode } from "../ui/dom.js";
import { FileError, fileButton, readBytes } from "../ui/files.js";
import { pageSignal, reload } from "../ui/navigation.js";
import { looksLikeBackup } from "./backup/format.js";
import { showBannerOnce } from "./banner.js";
import { callRoute, readAnswer, requestAnswer } from "./browser-host.js";
import { sendOrder } from "./game-worker-client.js";

/** @import { Effects } from "../types" */

/** The game worker refuses a file of over 1 MiB, and needs only the start of a huge one to see that. */
const MOST_BYTES_READ = 2 ** 20 + 1;

/** The report of the latest import, which is reused when the list of games is redrawn. */
const outcome = el("div", { role: "status" });

/**
 * @param {string} id
 * @param {string} text
 */
export function recordLink(id, text) {
  const save = async () => download(`battleship-${id}.txt`, await callRoute(`/games/${id}/record`, null));
  return button(text, () => save().catch((error) => showBannerOnce(errorMessage(error))), "quiet record");
}

async function exportAll() {
  /** @type {string[]} */
  const files = await requestAnswer({ type: "export" });
  setText(outcome, files.length === 0 ? t("records-none") : "");
  for (const [index, text] of files.entries()) {
    download(files.length === 1 ? "battleship-games.txt" : `battleship-games-${index + 1}.txt`, text);
  }
}

/**
 * The names of the people in each game that an order has stored. docs/reference/formats.md describes a game's document.
 * @param {Effects} effects
 * @returns {string[][]}
 */
function peopleByGame({ documents }) {
  return documents.flatMap(({ key, text }) => {
    if (!key.startsWith("game/") || text === null) return [];
    /** @type {{ players: { person?: { name: string } }[] }} */
    const { players } = JSON.parse(text);
    return [players.flatMap(({ person }) => person?.name ?? [])];
  });
}

/**
 * Offers to play as the people whose imported games the current player's list does not show.
 * @param {string[][]} games The people in each game.
 */
async function playAsOwners(games) {
  const { name: you } = await api.you();
  const owners = new Set(games.filter((people) => !people.some((name) => name === you)).flat());
  if (owners.size === 0) return [];
  /** @param {string} name */
  const playAs = (name) => switchTo(name).then(reload, (error) => setText(outcome, errorMessage(error)));
  const buttons = [...owners].map((name) => button(t("button-play-as", { name }), () => playAs(name)));
  return [el("p", {}, t("records-others")), el("div", { class: "row" }, ...buttons)];
}

/**
 * @param {File} file
 * @returns {Promise<{ report: HTMLElement, games: string[][] }>}
 */
async function importFile(file) {
  const offset = -60 * new Date().getTimezoneOffset();
  try {
    if (await looksLikeBackup(file)) throw new FileError(t("records-is-backup"));
    const bytes = await readBytes(file.slice(0, MOST_BYTES_READ));
    const effects = await sendOrder({ type: "import", bytes: [...bytes], offset });
    return { report: el("p", {}, await readAnswer(effects, [])), games: peopleByGame(effects) };
  } catch (error) {
    const report = el(
      "p",
      { class: "refusal" },
      t("records-not-imported", { file: file.name, cause: errorMessage(error) }),
    );
    return { report, games: [] };
  }
}

/** @param {() => Promise<void>} redraw Redraws the list of games. */
export function recordsSection(redraw) {
  const leaving = pageSignal();
  /** @param {File[]} files */
  async function importFiles(files) {
    const results = [];
    for (const file of files) results.push(await importFile(file));
    const reports = results.map(({ report }) => report);
    if (leaving.aborted) return showBannerOnce(reports.map((report) => report.textContent).join(" "));
    drawHeader();
    await redraw();
    setChildren(outcome, ...reports);
    outcome.append(...(await playAsOwners(results.flatMap(({ games }) => games))));
    outcome.scrollIntoView({ block: "nearest" });
  }
  leaving.addEventListener("abort", () => setChildren(outcome));
  const exportButton = button(t("records-export"), () =>
    exportAll().catch((error) => setText(outcome, errorMessage(error))),
  );
  const importButton = fileButton(t("records-import"), importFiles, { name: "records", multiple: true });
  return section(
    t("records-title"),
    el("p", {}, ...withCode(t("records-about"))),
    el("div", { class: "row" }, exportButton, importButton),
    outcome,
  );
}
