// The page in other languages than English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits } from "./fit.js";
import { afterAPress, befriend, DESKTOP, fireNext, heading, open, press, whoseTurn } from "./site.js";
import { builtSite, openStatic } from "./static-host.js";

const PSEUDO = "en-XA";
const SMALLEST = [[320, 568]];
/** What is the same in every language: the names that the tests give, keys, commands, and the browser's own dates. */
const UNTRANSLATED =
  /^(Ada|GamePigeon|Enter|battleship|serve|http|link|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;

function messages(code) {
  const [, file] = [...builtSite()].find(([path]) => path.endsWith(`language/${code}.json`));
  return JSON.parse(file).messages;
}

/** Gives what a language says for some English. */
function translator(code) {
  const [english, other] = [messages("en"), messages(code)];
  const keysOf = (words) => Object.keys(english).filter((key) => english[key] === words);
  const asPattern = (key) => other[key].replace(/[.?()]/g, "\\$&");
  return (words) => new RegExp(`^(${keysOf(words).map(asPattern).join("|")})$`);
}

const languageOf = (page) => page.locator("html").getAttribute("lang");

/** Runs in the page, and gives what is shown or read aloud, but for the names of languages. */
function wordsInPage() {
  const body = document.body.cloneNode(true);
  for (const other of body.querySelectorAll("[lang], noscript, code, kbd")) other.remove();
  const labels = [...body.querySelectorAll("*")].flatMap((each) =>
    ["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name)),
  );
  const texts = [...body.querySelectorAll("*")].flatMap((each) => [...each.childNodes].map((node) => node.data));
  return [document.title, ...labels, ...texts].join(" ").match(/\p{L}{3,}/gu);
}

/** Goes through every screen in a language, and calls `check` at each. */
async function tour(site, code, check) {
  const say = translator(code);
  const page = await site.visitor();
  const follow = (words) => afterAPress(page).then(() => page.getByRole("link", { name: say(words) }).click());
  const agree = async (words, verb = words) => {
    await press(page, say(words));
    await check(page);
    await afterAPress(page);
    await page
      .getByRole("dialog")
      .getByRole("button", { name: say(verb) })
      .click();
  };
  await page.addInitScript((choice) => localStorage.setItem("language", JSON.stringify(choice)), code);
  for (const [rules, opponent] of [
    ["classic", "friend"],
    ["torpedo", "random"],
    ["hasbro", "random"],
  ]) {
    await page.goto(site.url);
    await page.locator(`[name=rules][value=${rules}]`).check();
    await page.locator(`[name=opponent][value=${opponent}]`).check();
    await check(page);
    if (opponent === "friend") await page.getByLabel(say("Your name")).fill("Ada");
    await page.locator("form .primary").click();
    await page.waitForSelector(".board");
    await check(page);
    if (opponent === "friend") continue;
    await press(page, say("Start"));
    await page.waitForSelector(".armed");
    for (let shot = 0; shot < 3; shot++) await fireNext(page);
    await check(page);
  }
  await agree("Resign");
  await page.getByRole("link", { name: say("Review") }).waitFor();
  await check(page);
  await follow("Review");
  await press(page, say("Next"));
  await check(page);
  await press(page, say("Try the costliest shots again"));
  await check(page);
  for (const path of ["/games", "/progress", "/standings", "/you", "/daily", "/adviser", "/rules", "/nowhere"]) {
    await page.goto(site.url + path);
    await page.waitForSelector("main h1");
    await page.waitForLoadState("networkidle");
    await check(page);
  }
}

test("in the pseudo-language, no screen has English or cuts its text", async (context) => {
  const english = new Set();
  await tour(await open(context), PSEUDO, async (page) => {
    const words = await page.evaluate(wordsInPage);
    for (const word of words) if (/^[a-z]+$/i.test(word) && !UNTRANSLATED.test(word)) english.add(word);
    await assertFits(page, SMALLEST);
  });
  assert.deepEqual([...english], []);
});

// The pseudo-language stands for the rest. These have the longest words, and another script.
for (const code of ["de", "ru"]) {
  test(`in ${code}, every screen fits the smallest phone`, async (context) => {
    await tour(await open(context), code, (page) => assertFits(page, SMALLEST));
  });
}

test("two friends each see one game in their own language, which follows them to another device", async (context) => {
  const site = await open(context);
  const pages = await befriend(site, "russian");
  const [, guest] = pages;
  const game = guest.url();
  await guest.goto(site.url);
  await guest.locator("[name=language]").selectOption("ru");
  await heading(guest, /флот/);
  await guest.evaluate(() => localStorage.clear());
  await guest.goto(game);
  await guest.waitForSelector("html[lang=ru] .battle");
  await fireNext(await whoseTurn(pages));
  await pages[0]
    .locator(".news")
    .getByText(/fired at A1/)
    .waitFor();
  await guest
    .locator(".news")
    .getByText(/А1: (мимо|ранил|убил)/)
    .waitFor();
});

test("the static site starts in the browser's language, fetches no other, and keeps it offline", async (context) => {
  const host = await openStatic(context);
  const fetched = new Set();
  host.hold = (path) => path.includes("language/") && fetched.add(path.replace(/.*\//, ""));
  const page = await host.visitor({ ...DESKTOP, locale: "de-AT" });
  const say = translator("de");
  await page.goto(host.url);
  await page.getByText(say("Ready to play offline.")).waitFor();
  assert.deepEqual([...fetched], ["de.json"]);

  host.goOffline();
  await page.reload();
  await page.waitForSelector("[name=rules][value=german]:checked");
  await page.locator("[name=language]").selectOption("fr");
  await page.locator(".language .refusal:not(:empty)").waitFor();
  assert.equal(await languageOf(page), "de");
  await page.locator("form .primary").click();
  await press(page, say("Start"));
  await page.waitForSelector(".armed");
  await fireNext(page);
  await page
    .locator(".news")
    .getByText(/Wasser|Treffer/)
    .waitFor();
});

test("a browser that stores nothing still keeps its player's language", async (context) => {
  const site = await open(context);
  const [page] = await befriend(site, "classic");
  await page.addInitScript(() => {
    localStorage.clear();
    Storage.prototype.setItem = () => {
      throw new DOMException("storage is forbidden", "SecurityError");
    };
  });
  await page.goto(site.url);
  await page.locator("[name=language]").selectOption("fr");
  await heading(page, /flotte/);
  await page.goto(`${site.url}/games`);
  await page.waitForSelector("main h1");
  assert.equal(await languageOf(page), "fr");
});
