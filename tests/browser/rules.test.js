// Making rules in a real browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit, fireNext, heading, open, PHONE, press } from "./site.js";

const choose = (page, label, option) => page.getByRole("combobox", { name: label }).selectOption({ label: option });

test("rules are changed on a phone, explained, saved, remembered and sent to a friend", async (context) => {
  const site = await open(context);
  const [host, guest] = [await site.visitor(PHONE), await site.visitor()];
  await host.goto(site.url);
  await host.getByRole("link", { name: /Change the board/ }).click();
  await choose(host, "Each turn, fire", "again after a hit");
  await host.getByText("keep firing until you miss").waitFor();

  await choose(host, "Ships may touch", "never");
  await choose(host, /^Rows/, "4");
  await choose(host, /^Columns/, "5");
  await host.getByText("No way was found to fit the fleet on the 4×5 board").waitFor();
  await audit(host);
  await press(host, "Use these rules");
  await choose(host, /^Rows/, "8");
  await choose(host, /^Columns/, "8");
  await choose(host, "A cell is", "letter and number");
  await choose(host, "Alphabet", "Cyrillic");
  await host.getByLabel("Name", { exact: true }).fill("<i>Ours</i>");

  const [file] = await Promise.all([host.waitForEvent("download"), press(host, "Save as a file")]);
  assert.equal(file.suggestedFilename(), "i-Ours-i.toml");
  assert.match(readFileSync(await file.path(), "utf8"), /turn = "until-miss"/);
  await press(host, "Use these rules");
  await heading(host, "Find the fleet.");
  await host.reload();
  assert(await host.getByRole("radio", { name: /<i>Ours<\/i>/ }).isChecked());
  await audit(host);

  await host.locator("[name=opponent][value=friend]").check();
  await press(host, "Get a link for a friend");
  await guest.goto(await host.getByLabel("The link for your friend").inputValue());
  await guest.getByText("8x8, 5 ships: no touching, fire until you miss").waitFor();
  await press(guest, /Accept/);
  assert.equal(await guest.locator(".board .down").innerText(), [..."АБВГДЕЖЗ"].join("\n"));
});

test("a sunk ship is drawn where the rules show it, and own rules can be forgotten", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await page.goto(new URL("/rules?from=solo", site.url).href);
  await choose(page, "A sunk ship", "is shown");
  await press(page, "Use these rules");
  await press(page, "Start the hunt");
  while ((await page.locator('.target [data-mark="sunk"]').count()) === 0) await fireNext(page);
  assert.equal(await page.locator(".target .ship[data-sunk]").count(), 1);
  assert((await page.locator('.target [data-mark="sunk"]').count()) > 1);

  await page.goto(site.url);
  await page.getByRole("link", { name: /rules of my solo/ }).click();
  await press(page, "Forget these rules");
  await press(page, "Forget");
  await heading(page, "Find the fleet.");
  assert.equal(await page.getByRole("radio", { name: /my solo/ }).count(), 0);
});

test("the editor keeps its work over a reload and a network cut, and when no more rules can be kept", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await page.goto(`${site.url}/rules?from=classic`);
  await choose(page, /^Rows/, "8");
  await page.getByLabel("Name", { exact: true }).fill("Ours");
  await page.waitForURL(/Ours/);
  await page.reload();
  await page
    .getByText(/8 rows|8×10|8x10/)
    .first()
    .waitFor({ state: "attached" });
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Ours");

  await page.context().setOffline(true);
  await choose(page, /^Rows/, "9");
  await page.getByText("Trying again…").waitFor();
  await page.context().setOffline(false);
  await page.getByText("Trying again…").waitFor({ state: "hidden" });

  const full = Array.from({ length: 20 }, (_, index) => ({ name: `set ${index}`, file: {} }));
  await page.evaluate((sets) => localStorage.setItem("own rules", JSON.stringify(sets)), full);
  await press(page, "Use these rules");
  await press(page, "Change these rules…");
  await heading(page, "Your own rules");
  assert.equal(await page.getByRole("combobox", { name: /^Rows/ }).inputValue(), "9");
});
