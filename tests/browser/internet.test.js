// The pages of a site on the internet: getting in, playing anyone, and leaving.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertFits } from "./fit.js";
import { freePort } from "./programs.js";
import { audit, confirm, fireNext, heading, open, PHONE, press, Site, whoseTurn } from "./site.js";

async function checkScreen(page) {
  await assertFits(page, [
    [320, 568],
    [1280, 800],
  ]);
  await audit(page);
}

async function playAnyone(site, name, button = "Play anyone") {
  const page = await site.visitor(PHONE);
  await page.goto(site.url);
  await page.getByLabel("Your name").fill(name);
  await press(page, button);
  await heading(page, "Place your fleet");
  return page;
}

test("two strangers are paired, greet each other, and are rated", async (context) => {
  const site = await open(context);
  const ada = await playAnyone(site, "Al");
  await ada.getByText("Looking for an opponent").waitFor();
  await checkScreen(ada);
  const bo = await playAnyone(site, "Bo", /1 player is waiting for classic/);
  assert.equal(bo.url(), ada.url());
  const pages = [ada, bo];
  for (const page of pages) await page.getByText("Say something").click();
  await press(bo, "Hello!");
  await ada.getByText("Bo: Hello!").waitFor();
  await ada.getByLabel("Hide what my opponents say").check();
  await press(bo, "Good luck!");
  await bo.getByText("Bo: Good luck!").waitFor();

  for (const page of pages) await page.locator(".controls .primary").click();
  for (let shot = 0; shot < 2; shot++) {
    const page = await whoseTurn(pages);
    await page.locator('.target [data-mark="water"]').first().press("Enter");
    await page.waitForSelector(".battle:not(.armed)");
  }
  assert.equal(await ada.getByText("Bo: Good luck!").count(), 0);
  await confirm(bo, "Resign");
  await ada.getByText("Ratings: Al 1662? and Bo 1338?.").waitFor();
  await checkScreen(ada);
});

test("after a while the computer is offered as itself, and the search stops", async (context) => {
  const site = await open(context);
  const page = await playAnyone(site, "Al");
  await page.getByText("Nobody has come yet").waitFor({ timeout: 60_000 });
  await press(page, "Play the computer");
  await page.getByText("Computer (normal)").waitFor();
  await page.goto(`${site.url}/games`);
  await page.waitForSelector(".games");
  assert.equal(await page.locator(".games li").count(), 1);
});

test("a pupil joins by the class's link, comes back at a new address, and erases themselves", async (context) => {
  const site = new Site();
  site.port = await freePort();
  await site.start("--public-url", `http://127.0.0.1:${site.port}`);
  context.after(() => site.stop());
  const page = await site.visitor();
  await page.goto(site.url);
  await page.getByText("This site is for friends only").waitFor();
  await checkScreen(page);

  await page.goto(site.command("players", "invite"));
  await page.getByLabel("Your name").fill("Bo");
  await checkScreen(page);
  await press(page, "Continue");
  await press(page, "Play the computer");
  await press(page, "Start");
  await page.waitForSelector(".armed");
  for (let shot = 0; shot < 2; shot++) await fireNext(page);
  await confirm(page, "Resign");
  await heading(page, /wins/);
  await page.goto(`${site.url}/you`);
  await press(page, "Recovery link");
  const recovery = await page.locator("input[readonly]").inputValue();
  await page.goto("about:blank");

  await site.kill();
  await site.start("--public-url", `http://localhost:${site.port}`);
  await page.goto(site.url);
  await page.getByText("I have played here before").click();
  await page.getByLabel("Paste your recovery link").fill(recovery);
  await press(page, "Sign in");
  await press(page, /Continue/);
  await page.getByRole("link", { name: "Bo", exact: true }).click();
  const saving = page.waitForEvent("download");
  await press(page, "Download my games");
  assert.match(readFileSync(await (await saving).path(), "utf8"), /^battleship record 3\n[\s\S]*Bo/);

  await page.getByText("Erase me from this site").click();
  await checkScreen(page);
  await page.getByLabel("To confirm, type Bo").fill("Bo");
  await press(page, "Erase for good");
  await page.getByText("This site is for friends only").waitFor();
  assert.doesNotMatch(site.command("players", "list"), /Bo/);
});
