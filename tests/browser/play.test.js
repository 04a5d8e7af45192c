// Whole games in real browsers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import {
  afterAPress,
  audit,
  BINARY,
  DESKTOP,
  fireNext,
  heading,
  marks,
  newGame,
  open,
  PHONE,
  press,
  Site,
  target,
  whoseTurn,
} from "./site.js";

const shipCells = (page, name) =>
  page.locator(`[aria-label*="${name}"][data-cell]`).evaluateAll((all) => all.map((cell) => cell.dataset.cell));

test("two friends play by link, through a refresh and a killed server", async (context) => {
  const site = await open(context);
  const [host, guest] = [await site.visitor(), await site.visitor()];
  await newGame(host, site.url, "classic", "friend", "<b>Ada</b>");
  await audit(host);
  await guest.goto(await host.getByLabel("The link for your friend").inputValue());
  await heading(guest, "<b>Ada</b> invites you to play");
  await audit(guest);
  await guest.getByLabel("Your name").fill("Bo");
  await press(guest, /Accept/);
  await press(guest, "Ready");
  await press(host, "Start");

  for (let shot = 0; ; shot++) {
    const page = await whoseTurn([host, guest]);
    if (await page.getByRole("link", { name: "Review" }).isVisible()) break;
    assert.equal(await page.title(), "Your turn · Battleship");
    if (shot === 10 || shot === 20) {
      const before = await marks(page);
      if (shot === 10) await page.reload();
      else {
        await site.kill();
        await page.getByText("Reconnecting…").waitFor();
        await site.start();
      }
      await page.getByText("(connected)").waitFor();
      assert.deepEqual(await marks(page), before);
    }
    if (shot === 30) await audit(page);
    await fireNext(page);
  }

  await Promise.all([heading(host, /wins?!/), heading(guest, /wins?!/)]);
  assert.equal(await host.locator(".ship").count(), 10, "both fleets are shown");
  await audit(host);
  const [download] = await Promise.all([
    host.waitForEvent("download"),
    host.getByRole("link", { name: "Record" }).click(),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /player 2: Bo/);
  const finished = host.url();
  await press(host, "Rematch");
  await press(guest, "Join the rematch");
  await heading(guest, "Place your fleet");
  await host.getByText(/leads? 1-0/).waitFor();

  for (const [path, shown] of [
    [finished.replace("/g/", "/review/"), ".chart"],
    ["/games", ".games"],
    ["/standings", "table"],
    ["/", "form"],
  ]) {
    await host.goto(new URL(path, site.url).href);
    await host.waitForSelector(shown);
    await audit(host);
  }
});

test("a phone plays the computer by touch, and a tap on the board never fires", async (context) => {
  const site = await open(context);
  const page = await site.visitor(PHONE);
  await newGame(page, site.url, "torpedo", "hard", "Ada");
  await audit(page);
  const before = await shipCells(page, "Destroyer");
  await page.locator(`[data-cell="${before[0]}"]`).tap();
  await page.getByRole("button", { name: "Turn" }).tap();
  await page.waitForSelector([".refusal", ...before.map((cell) => `[data-cell="${cell}"]:not(.has-ship)`)].join());
  await page.getByRole("button", { name: "Start" }).tap();
  await page.waitForSelector(".armed");

  const [sea, fire] = [await page.locator(".target .sea").boundingBox(), await page.locator(".fire").boundingBox()];
  assert(
    sea.y + sea.height <= fire.y && fire.y + fire.height <= PHONE.viewport.height,
    "the board and Fire are both in view",
  );
  await target(page, "E5").tap();
  await target(page, "E5").tap();
  await afterAPress(page);
  await page.getByRole("button", { name: "Hint" }).tap();
  await afterAPress(page);
  await page.getByRole("button", { name: "Show the odds" }).tap();
  await page.getByText(/Best shot/).waitFor();
  assert((await marks(page)).every((mark) => mark === "water"));
  await audit(page);

  while (await (await page.waitForSelector(".armed .starred, a[download]:visible")).getAttribute("data-cell")) {
    const cell = await page.locator(".starred").getAttribute("data-cell");
    await target(page, cell).tap();
    await page.locator(".fire").tap();
    await page.waitForSelector(`.target [data-cell="${cell}"]:not([data-mark="water"])`);
  }
  await heading(page, /wins?!|tie/);
  await page.getByRole("link", { name: "Review" }).tap();
  await page.waitForSelector(".chart");
  await audit(page);
});

test("a ship is dragged or keyed into place, and a salvo is fired by keyboard", async (context) => {
  const site = await open(context);
  const page = await site.visitor({ ...DESKTOP, reducedMotion: "reduce" });
  await newGame(await site.visitor(), site.url, "solo", null, "Ada");
  const printed = String(execFileSync(BINARY, ["players", "link", "Ada", "--data", site.data]));
  await page.goto(printed.match(/https?:\S+/)[0]);
  await press(page, /Continue as/);
  await page.waitForSelector(".lobby");
  await newGame(page, site.url, "salvo", "easy", "");

  // The fleet is random, so a spot is found that has water to its right and below it.
  const taken = await page.locator(".has-ship").evaluateAll((all) => all.map((cell) => cell.dataset.cell));
  const spots = [..."ABCDEFGHI"].flatMap((row, index) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((column) => [row + column, row + (column + 1), "BCDEFGHIJ"[index] + column]),
  );
  const [spot] = spots.find((cells) => cells.every((cell) => !taken.includes(cell)));
  const [start] = await shipCells(page, "Destroyer");
  await page.locator(`[data-cell="${start}"]`).dragTo(page.locator(`[data-cell="${spot}"]`));
  await page.getByText(`Destroyer at ${spot} `).waitFor();
  const dropped = await shipCells(page, "Destroyer");
  await page.locator(`[data-cell="${start}"]`).press("Enter");
  await page.waitForSelector(
    dropped
      .map((cell) => `[data-cell="${cell}"]:not(.has-ship)`)
      .concat(".refusal")
      .join(),
  );

  await page.getByRole("button", { name: "Start" }).press("Enter");
  await page.waitForSelector(".armed");
  await afterAPress(page);
  const due = Number((await page.locator(".fire").textContent()).match(/of (\d)/)[1]);
  for (let picked = 0; picked < due; picked++) {
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await page.getByText("The salvo is full.").waitFor();
  await page.keyboard.press("f");
  await page.waitForSelector(".target .last");
  assert.equal((await marks(page)).filter((mark) => mark !== "water").length, due);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

test("the link is copied over plain HTTP, where there is no clipboard API", async (context) => {
  const probe = createServer().listen(0, "127.0.0.1");
  await new Promise((listening) => probe.on("listening", listening));
  const site = Object.assign(new Site(), { port: probe.address().port });
  await new Promise((closed) => probe.close(closed));
  await site.start("--public-url", `http://battleship.test:${site.port}`, "--open");
  context.after(() => site.stop());
  const page = await site.visitor(DESKTOP, "--no-proxy-server", "--host-resolver-rules=MAP battleship.test 127.0.0.1");
  await newGame(page, site.url, "classic", "friend", "Ada");
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  await press(page, "Copy");
  await page.getByText("Copied").waitFor();
  const link = page.url();
  await page.goto(`${site.url}/you`);
  await page.getByLabel("Your name").fill("");
  await page.keyboard.press("Control+V");
  assert.equal(await page.getByLabel("Your name").inputValue(), link);
});
