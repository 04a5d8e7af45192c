// What a player sees and touches: nothing moves, nothing needed is out of sight, and a double press is one.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterAPress,
  audit,
  confirm,
  DESKTOP,
  fireNext,
  heading,
  marks,
  newGame,
  open,
  openWith,
  PHONE,
  press,
  target,
} from "./site.js";

const SIZES = [
  [360, 640],
  [640, 360],
  [844, 390],
  [1366, 650],
  [1280, 800],
];

/** Where some parts are at each size. Each must be wholly in view, and no button's text cut off. */
async function places(page, selectors) {
  const found = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    for (const selector of selectors) {
      const box = await page.locator(selector).boundingBox();
      const isInView = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
      assert(isInView, `${selector} at ${width}x${height}: ${JSON.stringify(box)}`);
      found.push(`${selector} at ${width}x${height}: ${Object.values(box).map(Math.round)}`);
    }
    const cut = await page
      .locator(".controls button:visible")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent));
    assert.deepEqual(cut, [], `at ${width}x${height}`);
  }
  return found;
}

async function doublePress(page, locator) {
  // The bare mouse would not wait for a button that is disabled for a moment, as Rematch is when a game ends.
  await locator.and(page.locator(":enabled")).waitFor();
  await afterAPress(page);
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(60);
  await page.mouse.click(x + width / 2, y + height / 2);
  await afterAPress(page);
}

const shotsFired = async (page) => (await marks(page)).filter((mark) => mark !== "water" && mark !== "empty").length;
const named = (page, name) => page.getByRole("button", { name, exact: true }).last();

async function fireSalvo(page) {
  await page.waitForSelector(".armed");
  await afterAPress(page);
  const due = Number((await page.locator(".fire").textContent()).match(/of (\d)/)[1]);
  for (let picked = 0; picked < due; picked++) await page.locator('.target [data-mark="water"]').nth(picked).click();
  await page.locator(".fire").click();
}

test("nothing moves or leaves the window at five sizes, with long and right-to-left names", async (context) => {
  const site = await open(context, "--claim-seconds", "2");
  const [host, guest] = [await site.visitor(), await site.visitor()];
  await newGame(host, site.url, "salvo", "friend", "W".repeat(24));
  const placing = [".sea", ".controls", ".link-slot"];
  const alone = await places(host, placing);
  await guest.goto(host.url());
  await guest.getByLabel("Your name").fill("عبد الرحمن بن محمد الخطي");
  await press(guest, /Accept/);
  await press(guest, "Ready");
  await host.locator(".news").getByText("Your time is up").waitFor();
  assert.deepEqual(await places(host, placing), alone);
  await press(host, "Start");

  const battle = [".target .sea", ".controls"];
  await host.waitForSelector(".battle");
  const before = await places(host, battle);
  assert.deepEqual(await places(guest, battle), before);
  const order = (await host.locator(".armed").count()) > 0 ? [host, guest] : [guest, host];
  for (const page of [...order, ...order]) await fireSalvo(page);
  assert.deepEqual(await places(host, battle), before);
  await confirm(order[0], "Resign");
  await press(guest, "Rematch");
  await host.getByText("offers a rematch.").waitFor();
  assert.deepEqual(await places(host, battle), before);
});

test("all five buttons of a game against the computer fit, on a board of any shape", async (context) => {
  const site = await openWith(context, "rows = 16\ncolumns = 6\nturn = 'salvo'\nships = [3, 2, 2]");
  const page = await site.visitor();
  for (const [rules, name] of [["house", "Ada"], ["torpedo"], ["russian"]]) {
    await newGame(page, site.url, rules, "easy", name);
    await press(page, "Start");
    await page.waitForSelector(".armed");
    await places(page, [".target .sea", ".fire"]);
    await afterAPress(page);
  }
});

test("a double press on any button is one press", async (context) => {
  const site = await openWith(context, "rows = 4\ncolumns = 4\nplayers = 1\nships = [4, 4, 4, 4]");
  const page = await site.visitor(DESKTOP);
  await newGame(page, site.url, "classic", "friend", "Ada");
  await doublePress(page, named(page, "Ready"));
  await heading(page, "Waiting for a friend");
  await doublePress(page, named(page, "Change my fleet"));
  await heading(page, "Place your fleet");
  await doublePress(page, named(page, "Call the game off"));
  await doublePress(page, named(page, "Call the game off"));

  await page.locator("[name=opponent][value=random]").check();
  await doublePress(page, named(page, "Play the computer"));
  await heading(page, "Place your fleet");
  await doublePress(page, named(page, "Start"));
  for (let shot = 0; shot < 3; shot++) await fireNext(page);
  for (const name of ["Resign", "Hint", "Undo"]) {
    await doublePress(page, named(page, name));
    await doublePress(page, named(page, "Cancel"));
    assert.equal(await shotsFired(page), 3, name);
  }
  await confirm(page, "Undo");
  await doublePress(page, named(page, "Undo"));
  await page.getByText("You took back your last turn.").waitFor();
  await page.getByText("Assisted").waitFor();
  await doublePress(page, named(page, "Hint"));
  await page.getByText(/Best shot/).waitFor();
  assert.equal(await shotsFired(page), 1, "requests are answered in order, so every Undo came before the hint");
  await doublePress(page, named(page, "Sound on"));
  await page.reload();
  await named(page, "Sound off").waitFor();

  const phone = await site.visitor(PHONE);
  await newGame(phone, site.url, "house", null, "Bo");
  for (let shot = 0; shot < 15; shot++) await fireNext(phone);
  await target(phone, "D4").tap();
  await doublePress(phone, phone.locator(".fire"));
  await heading(phone, "You sank the fleet!");
  await doublePress(phone, named(phone, "Hunt again"));
  await heading(phone, "Shot 1");
  assert.equal(await shotsFired(phone), 0);
});

test("the board shows wrecks, named hits and empty water, and a click there does not fire", async (context) => {
  const site = await openWith(
    context,
    "rows = 5\ncolumns = 5\nplayers = 1\ntouching = false\nnamed = 'when-hit'\nships = [{name = 'Tug', size = 3, count = 2}]",
  );
  const page = await site.visitor();
  await page.addInitScript(() => {
    globalThis.sounds = 0;
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      globalThis.sounds += 1;
      start.apply(this, when);
    };
  });
  await newGame(page, site.url, "house", null, "Ada");
  while ((await page.locator('[data-letter="T"]').count()) === 0) await fireNext(page);
  const before = await shotsFired(page);
  await page.locator('[data-mark="empty"]').first().click();
  await page.getByText("No ship can be there").waitFor();
  assert.equal(await shotsFired(page), before);
  await audit(page);
  while ((await page.locator(".ship").count()) === 0) await fireNext(page);
  assert.equal(await page.locator('[data-mark="sunk"]').count(), 3);
  assert((await page.evaluate(() => globalThis.sounds)) > 0);
});

test("a ship turns back, is nudged, returns from off the board, and the last fleet is offered", async (context) => {
  const site = await openWith(context, "ships = [{name = 'Tug', size = 3}]");
  const page = await site.visitor();
  await newGame(page, site.url, "house", "easy", "Ada");
  const cell = (name) => page.locator(`.placing [data-cell="${name}"]`);
  const lies = (where) => page.getByText(`Tug at ${where}`).waitFor();
  const ends = await page.locator(".has-ship").evaluateAll((all) => all.map((each) => each.dataset.cell));
  await cell(ends[0]).dragTo(cell(ends[0] === "A1" ? "B2" : "A1"));
  await lies(ends[0] === "A1" ? "B2" : "A1");
  await cell("G7").click();
  await lies("G7");
  if (ends[0][0] !== ends[1][0]) await press(page, "Turn");
  await lies("G7 across");
  await cell("G10").click();
  await lies("G8 across");
  await cell("H9").click();
  await lies("H8 across");
  await cell("I9").click();
  await lies("I8 across");
  await press(page, "Turn");
  await page.getByText(/Tug at \w+ down/).waitFor();
  await page.keyboard.press("r");
  await lies("I8 across");
  await cell("I8").dragTo(page.locator("h1"));
  assert.equal(await page.locator(".ship").evaluate((ship) => ship.style.translate), "");

  await press(page, "Start");
  await page.waitForSelector(".armed .target [data-cell]:focus");
  await page.getByText("The arrow keys aim").waitFor();
  await confirm(page, "Resign", "Call it off");
  await press(page, "Rematch");
  await press(page, "Last fleet");
  await page.waitForSelector('.has-ship[data-cell="I8"] ~ .has-ship[data-cell="I10"]');
});

test("classic is lettered until a player prefers otherwise, and a wrong link gets a page", async (context) => {
  const site = await open(context);
  const page = await site.visitor(PHONE);
  await newGame(page, site.url, "classic", "easy", "Ada");
  assert.doesNotMatch(await page.locator(".news").textContent(), /key|\bR\b/);
  await press(page, "Start");
  await fireNext(page);
  await page.locator(".log").getByText("You fired at A1").waitFor();
  const game = page.url();
  await page.goto(`${site.url}/you/`);
  await page.getByLabel("one number").check();
  await page.getByText("Saved.").waitFor();
  await page.goto(`${game}/`);
  await page.locator(".log").getByText("You fired at 0").waitFor();
  await page.goto(`${site.url}/nowhere`);
  await heading(page, "Nothing here");
});

test("on every other page too, only the first half of a double press gets through", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await newGame(page, site.url, "solo", null, "Ada");
  for (let shot = 0; shot < 12; shot++) await fireNext(page);
  await confirm(page, "Resign");
  await page.getByRole("link", { name: "Review" }).waitFor();
  let pressed = 0;
  for (const path of ["/", "/adviser", "/rules", "/you", "/daily", "/games", page.url().replace("/g/", "/review/")]) {
    await page.goto(new URL(path, site.url).href);
    await page.locator("main button:visible").first().waitFor();
    // This stands between the guard and the controls, so that the page stays as it is.
    await page.evaluate(() => {
      const count = (event) => {
        globalThis.presses += 1;
        event.preventDefault();
        event.stopPropagation();
      };
      document.addEventListener("click", count, true);
    });
    for (const control of await page
      .locator("main :is(button:enabled, .button):visible:not([data-repeats], [aria-disabled=true])")
      .all()) {
      await afterAPress(page);
      await page.evaluate("presses = 0");
      await control.dblclick();
      assert.equal(await page.evaluate("presses"), 1, `${await control.textContent()} at ${path}`);
      pressed += 1;
    }
  }
  assert(pressed > 15);
});
