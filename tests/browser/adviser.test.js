// The adviser in a real browser.

import assert from "node:assert/strict";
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

const pegs = (page) => page.locator("[data-mark]").evaluateAll((all) => all.map((cell) => cell.dataset.mark));

async function adviserWith(context, rules, taps, options = PHONE) {
  const site = await open(context);
  const page = await site.visitor(options);
  await page.goto(new URL(`/adviser#rules=${rules}`, site.url).href);
  for (const name of taps) await cell(page, name).click();
  return page;
}

for (const [rules, taps, mark, stray] of [
  ["pigeon8", ["E6", "E6", "E7", "E7", "E7"], "sunk", "E8"],
  ["classic", ["E4", "E4", "E5", "E5"], "hit", "E6"],
]) {
  test(`under ${rules}, each way to clear a stray peg at ${stray} restores the position`, async (context) => {
    const page = await adviserWith(context, rules, taps);
    await pegged(page, taps.at(-1), mark);
    const before = [await pegs(page), page.url()];
    async function eraseByTap() {
      await press(page, "Erase");
      await cell(page, stray).tap();
      await press(page, "Erase");
    }
    for (const [marked, clear] of [
      [["miss", "hit", "sunk"], () => cell(page, stray).tap()],
      [["miss"], eraseByTap],
      [["miss", "hit", "sunk"], eraseByTap],
      [["miss", "hit"], () => cell(page, stray).press("Delete")],
    ]) {
      for (const next of marked) {
        await cell(page, stray).tap();
        await pegged(page, stray, next);
      }
      await clear();
      await page.waitForURL(before[1]);
      assert.deepEqual(await pegs(page), before[0]);
    }
  });
}

test("quick taps on Undo all count", async (context) => {
  const page = await adviserWith(context, "classic", ["A1", "B2", "C3", "D4", "E5"]);
  await pegged(page, "E5", "miss");
  for (let tap = 0; tap < 4; tap++) await page.getByRole("button", { name: "Undo" }).tap();
  await pegged(page, "B2", "water");
  assert.equal((await pegs(page)).filter((mark) => mark === "miss").length, 1);
});

test("a link that is copied has the position, even while the browser refuses to rewrite the address", async (context) => {
  const page = await adviserWith(context, "solo", ["A1"], { permissions: ["clipboard-read", "clipboard-write"] });
  await pegged(page, "A1", "miss");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  });
  await cell(page, "A2").click();
  await pegged(page, "A2", "miss");
  await press(page, "Copy link");
  await page.getByText("Copied").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /board=oo$/);
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/board=oo$/);
});

test("a link that has been damaged says so, and still gives an adviser", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await page.goto(new URL("/adviser#rules=solo&board=<b>", site.url).href);
  await page.getByText("That link does not work here").waitFor();
  await page.getByText("Best shot").waitFor();
});

test("a link with an impossible salvo opens with the usual one", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await page.goto(`${site.url}/adviser#rules=salvo&shots=-1`);
  assert.equal(await page.getByRole("combobox", { name: "Shots in your salvo" }).inputValue(), "5");
  assert.equal(await page.locator(".refusal").count(), 0);
});
