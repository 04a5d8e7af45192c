// Shaped ships in a real browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { afterAPress, audit, fireNext, newGame, open, openWith, PHONE, press } from "./site.js";

/** Waits until the ships are on cells other than these, and gives those. */
async function shipCells(page, before = "") {
  const read = (before) => {
    const cells = [...document.querySelectorAll(".placing .has-ship")].map((cell) => cell.dataset.cell).join(" ");
    return cells !== before && cells;
  };
  return (await page.waitForFunction(read, before)).jsonValue();
}

test("a free ship is bent, turned, mirrored and moved by touch and by keys", async (context) => {
  const rules = "coordinates = 'letters'\nships = [{ name = 'Barge', size = 4, shape = 'any' }]";
  const site = await openWith(context, rules);
  const page = await site.visitor(PHONE);
  await newGame(page, site.url, "house", "easy");
  let cells = await shipCells(page);
  await page.locator(".has-ship").first().tap();
  const seen = new Set();
  for (let bends = 0; bends < 5; bends++) {
    await press(page, "Bend");
    cells = await shipCells(page, cells);
    seen.add(await page.locator(".ship .hull").last().getAttribute("d"));
  }
  assert.equal(seen.size, 5);

  // An L is the only shape of four cells whose drawing has three columns, and one cell under the first.
  const isEll = (cells) => /^(.)(\d+) \1\d+ \1\d+ .\2$/.test(cells);
  for (let bends = 0; !isEll(cells); bends++) {
    assert(bends < 5, cells);
    await page.keyboard.press("b");
    cells = await shipCells(page, cells);
  }
  const corner = cells.includes("A1 ") ? "J10" : "A1";
  await afterAPress(page);
  await page.locator(`[data-cell=${corner}]`).tap();
  cells = await shipCells(page, cells);
  await page.keyboard.press("m");
  cells = await shipCells(page, cells);
  assert(!isEll(cells), cells);
  await press(page, "Mirror");
  assert(isEll(await shipCells(page, cells)));
  await audit(page);
});

test("a shape is drawn in the editor, and its wreck is drawn whole", async (context) => {
  const site = await open(context);
  const page = await site.visitor(PHONE);
  await page.goto(`${site.url}/rules?from=solo`);
  for (const ship of [/^Submarine/, /^Destroyer/])
    await page.getByRole("combobox", { name: ship }).selectOption("none");
  for (const side of [/^Rows/, /^Columns/]) await page.getByRole("combobox", { name: side }).selectOption("4");
  await page.getByRole("combobox", { name: "shape" }).first().selectOption("V-shaped");
  const square = (row, column) => page.getByRole("button", { name: `Row ${row}, column ${column}` });
  await square(4, 3).click();
  await page.getByText("shape is in pieces").waitFor();
  await square(4, 3).click();
  await square(3, 2).click();
  await page.getByText("Battleship (4 cells, shaped like A2, B1, B3, C2)").waitFor({ state: "attached" });
  await audit(page);
  await press(page, "Use these rules");
  await press(page, "Start the hunt");
  await page.waitForSelector(".battle");
  assert.equal(await page.locator(".pegs.shaped i").count(), 4);
  await page.setViewportSize({ width: 1280, height: 800 });
  while ((await page.locator('.target [data-mark="sunk"]').count()) === 0) await fireNext(page);
  await page.waitForSelector(".target .ship[data-sunk] rect.hull");
  assert.equal(await page.locator('.target [data-mark="sunk"]').count(), 4);
});

test("own rules that have the name of a newer built-in set are kept under another", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await page.goto(site.url);
  const own = [{ name: "Bent", summary: "mine", players: 1, file: { name: "Bent", players: 1, rows: 5, ships: [2] } }];
  await page.evaluate((own) => localStorage.setItem("own rules", JSON.stringify(own)), own);
  await newGame(page, site.url, '"Bent 2"');
  assert.equal(await page.locator(".target [data-cell]").count(), 50);
});
