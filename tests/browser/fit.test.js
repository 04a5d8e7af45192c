// Every screen is measured from 320 to 1920 px, with the longest names, large text and the most awkward boards.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, assertInView } from "./fit.js";
import { afterAPress, confirm, fireNext, heading, newGame, open, openWith, PHONE, press, target } from "./site.js";

const HOST = "Maximiliana-Wilhelmina W";
const SLOWEST_REVIEW_MS = 120_000;
const GUEST = "W".repeat(24);

async function fireSalvo(page, shots) {
  await page.waitForSelector(".armed");
  await afterAPress(page);
  for (let picked = 0; picked < shots; picked++) await page.locator('.target [data-mark="water"]').nth(picked).click();
  await page.locator(".fire").click();
}

test("a game between friends fits, from its invitation to its rematch", async (context) => {
  const rules =
    "torpedoes = 45\nturn = 'until-miss'\ncoordinates = 'xy'\nships = [{name = 'Armageddon Dreadnoughts', size = 5}, 3]";
  const site = await openWith(context, rules, "--claim-seconds", "2");
  const [host, guest] = [await site.visitor(), await site.visitor()];
  await host.goto(site.url);
  await host.locator("[name=opponent][value=friend]").check();
  await assertFits(host);
  await newGame(host, site.url, "house", "friend", HOST);
  await assertFits(host);
  await guest.goto(host.url());
  await guest.getByLabel("Your name").fill(GUEST);
  await assertFits(guest);
  await press(guest, /Accept/);
  await press(guest, "Ready");
  await press(host, "Start");
  await host.waitForSelector(".battle");
  const [first, second] = (await host.locator(".armed").count()) > 0 ? [host, guest] : [guest, host];
  await second.locator(".offer").getByText("is out of time").waitFor();
  await assertFits(second);
  while ((await first.locator(".armed").count()) > 0) await fireNext(first);
  await fireNext(second);
  for (const page of [host, guest]) await assertFits(page);
  await host.setViewportSize(PHONE.viewport);
  await assertInView(host, ".target .supplies", ".fire", ".news .supplies");
  await confirm(host, "Resign");
  await press(guest, "Rematch");
  await host.getByRole("button", { name: "Join the rematch" }).waitFor();
  for (const page of [host, guest]) await assertFits(page);
  for (const path of ["/games", "/standings", "/you", "/daily", "/adviser", "/rules", "/nowhere"]) {
    await host.goto(site.url + path);
    await host.waitForSelector("main h1");
    await assertFits(host);
  }
});

for (const [rows, columns] of [
  [16, 16],
  [16, 4],
  [4, 16],
]) {
  test(`a board of ${rows} rows and ${columns} columns fits in play and in review`, async (context) => {
    const site = await openWith(context, `rows = ${rows}\ncolumns = ${columns}\nturn = 'salvo'\nships = [4, 3, 3, 2]`);
    const page = await site.visitor();
    await newGame(page, site.url, "house", "random", HOST);
    await assertFits(page);
    await press(page, "Start");
    await fireSalvo(page, 4);
    await confirm(page, "Hint", "Show the odds");
    await page.waitForSelector(".cells .starred");
    await press(page, "Enlarge");
    await assertFits(page);
    await confirm(page, "Resign");
    await afterAPress(page);
    await page.getByRole("link", { name: "Review" }).click();
    await page.getByText("Every shot", { exact: true }).click({ timeout: SLOWEST_REVIEW_MS });
    await press(page, "Next");
    await press(page, "Show the odds");
    await assertFits(page);
    await press(page, "Try the costliest shots again");
    await assertFits(page);
  });
}

test("on a phone, a salvo's hint is in view and a double tap aims once", async (context) => {
  const site = await open(context);
  const page = await site.visitor(PHONE);
  await newGame(page, site.url, "salvo", "random", "Ada");
  await press(page, "Start");
  await confirm(page, "Hint", "Show the odds");
  await page.waitForSelector(".cells .starred");
  await assertInView(page, ".target .sea", ".fire", ".advice");
  await afterAPress(page);
  await target(page, "C3").dblclick();
  assert.equal(await target(page, "C3").getAttribute("aria-selected"), "true");
});

test("a double click leaves the shot's result in view", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await newGame(page, site.url, "solo");
  await heading(page, "Shot 1");
  await afterAPress(page);
  await target(page, "C3").dblclick({ delay: 100 });
  await heading(page, "Shot 2");
  assert.match(await page.locator(".news").innerText(), /You fired at .*C/);
});
