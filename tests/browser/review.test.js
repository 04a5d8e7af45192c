// The daily hunt, its review, trying again and progress, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, fireNext, open, PHONE, press } from "./site.js";

const isInView = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

test("a daily hunt is shared, reviewed, tried again and plotted", async (context) => {
  const site = await open(context);
  const page = await site.visitor({ viewport: PHONE.viewport });
  await page.goto(site.url);
  await page.getByRole("link", { name: "Today's hunt" }).click();
  await page.getByText("You have no streak yet.").waitFor();
  await press(page, "Start the hunt");
  for (let shot = 0; shot < 12; shot++) await fireNext(page);
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByText(/Gave up after 12 shots, about \d+ of them wasted/).waitFor();
  await page.getByRole("row", { name: /gave up/ }).waitFor();
  await audit(page);

  await page.getByRole("link", { name: "Review this try" }).click();
  await page.getByText(/of your 12 shots (was|were) wasted/).waitFor();
  assert((await page.locator(".board").boundingBox()).width > 0.85 * PHONE.viewport.width);
  assert.equal(await page.locator(".cells .starred").count(), 0, "the first try's answer is not given away");
  await audit(page);
  await page
    .getByRole("button", { name: /^Shot \d+/ })
    .nth(1)
    .click();
  assert(await isInView(page, ".board"));
  const comment = await page.getByRole("status").innerText();
  await page.reload();
  assert.equal(await page.getByRole("status").innerText(), comment);

  await press(page, "Try the costliest shots again");
  assert.equal(await page.locator(".cells .rejected").count(), 1);
  assert.equal((await page.locator(".cells").innerText()).trim(), "");
  await press(page, "Show me");
  await page.locator(".cells .starred").click();
  await page.getByText("Found it!").waitFor();
  assert(await isInView(page, ".board"));
  await audit(page);
  await press(page, "Next");
  await page.goBack();
  await page.getByText(comment).waitFor();

  await page.getByRole("link", { name: "Your progress" }).click();
  await page.getByText("has no game to measure yet").waitFor();
  await audit(page);

  await page.goto(`${site.url}/daily`);
  await press(page, "Practise");
  await page.getByText("Practice: this try does not count").waitFor();
  await page.goto(`${site.url}/games`);
  await page.getByText(/the hunt of [\d-]+, as practice/).waitFor();
  await page.getByText(/the hunt of [\d-]+, the try that counts/).waitFor();
});
