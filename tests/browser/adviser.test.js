// The adviser in a real browser.

import { test } from "node:test";
import { audit, open, PHONE, press } from "./site.js";

const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
const pegged = (page, name, mark) => page.waitForSelector(`[data-cell="${name}"][data-mark="${mark}"]`);

test("a phone's taps are advised on, undone, kept over a reload and sent as a link", async (context) => {
  const site = await open(context);
  const page = await site.visitor(PHONE);
  await page.goto(site.url);
  await page.getByRole("link", { name: "Adviser" }).click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("solo");
  await page.getByText("205,692 layouts").waitFor();

  await cell(page, "A1").dblclick();
  await cell(page, "B1").tap();
  await page.getByText("Best shot: A2 (100%)").waitFor();
  await audit(page);

  await cell(page, "A2").tap();
  await page.getByText("look at A1, A2, B1").waitFor();
  await page.reload();
  await press(page, "Undo");
  await page.getByText("Best shot: A2 (100%)").waitFor();

  const friend = await site.visitor();
  await friend.goto(page.url());
  await pegged(friend, "A1", "hit");
  await press(friend, "Clear");
  await friend.getByText("205,692 layouts").waitFor();
});

test("a link that has been damaged says so, and still gives an adviser", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await page.goto(new URL("/adviser#rules=solo&board=<b>", site.url).href);
  await page.getByText("That link does not work here").waitFor();
  await page.getByText("Best shot").waitFor();
});
