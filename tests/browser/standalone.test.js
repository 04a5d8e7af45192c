// The static site, played in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { playOutInPage } from "./in-page.js";
import { afterAPress, audit, confirm, fireNext, heading, marks, newGame, PHONE, press, target } from "./site.js";
import { builtSite, follow, isKept, openStatic } from "./static-host.js";

/** docs/measurements.md has the figure. This only stops it from growing unseen. */
const MOST_BYTES_GZIPPED = 800_000;

async function offlinePage(context, options) {
  const host = await openStatic(context);
  const page = await host.visitor(options);
  await page.goto(host.url);
  await isKept(page);
  host.goOffline();
  await page.reload();
  return { host, page };
}

test("a visit is a small download, in the language with the most letters", () => {
  const fetched = builtSite();
  for (const path of fetched.keys()) if (/licences\.txt|en-XA/.test(path)) fetched.delete(path);
  const sizes = [...fetched].map(([path, file]) => [path.includes("language/"), gzipSync(file, { level: 9 }).length]);
  const largestLanguage = Math.max(...sizes.map(([isLanguage, size]) => (isLanguage ? size : 0)));
  const total = sizes.reduce((sum, [isLanguage, size]) => (isLanguage ? sum : sum + size), largestLanguage);
  assert(total <= MOST_BYTES_GZIPPED, `${total} bytes`);
});

test("the site carries the licences of what it is built from, and of nothing else", () => {
  const licences = builtSite().get("licences.txt").toString();
  assert.match(licences, /^serde_json v\S+ \(MIT OR Apache-2\.0\)/m);
  assert.match(licences, /Apache License\s+Version 2\.0/);
  assert.doesNotMatch(licences, /^(rusqlite|serde_derive) v/m);
});

test("the first screen comes before the engine, and a game starts once that has", async (context) => {
  const host = await openStatic(context);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  host.hold = (path) => path.endsWith(".wasm") && released;
  const page = await host.visitor(PHONE);
  await page.goto(host.url, { waitUntil: "commit" });
  await heading(page, "Find the fleet.");
  await audit(page);
  await press(page, "Play the computer");
  await page.getByText("The game is still downloading").waitFor();
  release();
  await heading(page, "Place your fleet");
  assert.equal(await page.getByText("The game is still downloading").count(), 0);

  await isKept(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const errors = installabilityErrors.map(({ errorId }) => errorId).filter((error) => error !== "in-incognito");
  assert.deepEqual(errors, []);
});

test("offline, a game is played, reloaded, reviewed, tried again and plotted", async (context) => {
  const { host, page } = await offlinePage(context);
  await newGame(page, host.url, "classic", "master", "Ada");
  await press(page, "Start");
  for (let shot = 0; shot < 5; shot++) await fireNext(page);
  const before = await marks(page);
  await page.reload();
  await page.waitForSelector(".armed");
  assert.deepEqual(await marks(page), before);
  await page.evaluate(playOutInPage);
  await heading(page, /wins?!/);

  await follow(page, "Review");
  await page.getByText(/of your \d+ shots/).waitFor();
  await press(page, "Try the costliest shots again");
  await press(page, "Show me");
  await page.locator(".cells .starred").click();
  await page.getByText("Found it!").waitFor();
  await follow(page, "Games");
  await heading(page, "Your games");
  await audit(page);
  await follow(page, "Your progress");
  await page.getByText("In the latest game of classic").waitFor();
  await follow(page, "Standings");
  await page.getByRole("rowheader", { name: "Ada" }).waitFor();
  await page.goBack();
  await heading(page, "Your progress");
});

test("offline, there are hints, the daily hunt and the adviser", async (context) => {
  const { page } = await offlinePage(context);
  await page.getByRole("link", { name: "Today's hunt" }).click();
  await press(page, "Start the hunt");
  await page.waitForSelector(".armed");
  await page.evaluate(playOutInPage);
  await page.getByRole("link", { name: "Review this try" }).waitFor();
  await press(page, "Hunt again");
  await heading(page, "Shot 1");
  await confirm(page, "Hint", "Show the odds");
  await page.waitForSelector(".starred");
  await fireNext(page);
  await press(page, "Undo");
  await heading(page, "Shot 1");

  await follow(page, "Adviser");
  await page.getByText("30,093,975,536").waitFor();
  await afterAPress(page);
  await page.locator('[data-cell="E5"]').click();
  await page.getByText("23,665,921,496").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByText("23,665,921,496").waitFor();
});

test("two people pass one device under rules of their own", async (context) => {
  const { host, page } = await offlinePage(context, { viewport: PHONE.viewport });
  const small = { name: "small", rows: 4, columns: 4, ships: [4, 4, 3] };
  const own = [{ name: small.name, summary: "", players: 2, file: small }];
  await page.evaluate((own) => localStorage.setItem("own rules", JSON.stringify(own)), own);
  await page.goto(`${host.url}#/rules?from=small`);
  await press(page, "Use these rules");
  await page.locator("[value=friend]").check();
  await page.getByText("battleship serve --share").waitFor();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Their name").fill("Bo");
  await press(page, "Play on this device");

  for (const name of ["Ada", "Bo"]) {
    await page.getByText(`Hand the device to ${name}.`).waitFor();
    assert.equal(await page.locator(".ship").count(), 0);
    await audit(page);
    await press(page, "Show my fleet");
    assert.equal(await page.locator(".ship").count(), 3);
    await afterAPress(page);
    await page.getByRole("button", { name: /^(Ready|Start)$/ }).dblclick();
  }
  await page.waitForSelector(".armed");
  assert.equal(await page.locator(".ship").count(), 0);
  await afterAPress(page);
  await target(page, "A1").click({ clickCount: 4, delay: 50 });
  await heading(page, /has fired$/);
  await page.getByText(/^Over to/).waitFor();
  await target(page, "B1").click();
  await page.getByRole("button", { name: "Fire B1" }).waitFor();
  assert.equal(await page.locator(".log li").count(), 1, "a click too many fired for the other player");

  await page.evaluate(playOutInPage);
  await heading(page, /^(Ada|Bo) wins!$/);
  assert.equal(await page.locator(".battle").getAttribute("data-verdict"), "won");
  await press(page, "Rematch");
  await page.getByText(/leads 1-0/).waitFor();
  await page.getByText("Hand the device to Ada.").waitFor();
});

test("a page that has been left draws nothing over the next", async (context) => {
  const host = await openStatic(context);
  const page = await host.visitor();
  await newGame(page, host.url, "solo");
  await confirm(page, "Resign", "Call it off");
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  host.hold = (path) => path.endsWith("job-worker.js") && released;
  await page.evaluate(() => caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name)))));
  await follow(page, "Review");
  await page.getByText("Measuring every shot").waitFor();
  await follow(page, "Standings");
  await heading(page, "Standings");
  release();
  await page.waitForTimeout(1000);
  assert.equal(await page.getByRole("heading", { level: 1 }).innerText(), "Standings");
});
