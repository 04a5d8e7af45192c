// What phones do differently: taps that queue up, audio that is interrupted, and no notifications.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAPress, fireNext, heading, marks, newGame, open, PHONE, press, target } from "./site.js";

/** Listens before the page does, and so hears the clicks that it drops. */
function recordEvents() {
  window.events = [];
  for (const type of ["pointerdown", "click"]) addEventListener(type, () => window.events.push(type), true);
}

async function phoneAtHunt(context, ...scripts) {
  const site = await open(context);
  const page = await site.visitor(PHONE);
  for (const script of [recordEvents, ...scripts]) await page.addInitScript(script);
  await newGame(page, site.url, "solo");
  await heading(page, "Shot 1");
  await afterAPress(page);
  return page;
}

/** Taps twice while the page is busy, and gives the events in the order that the page then got them. */
async function tapTwiceWhileBusy(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => window.events.splice(0));
  const isBusy = page.waitForEvent("console", (line) => line.text() === "busy");
  const sent = [
    page.evaluate(() => {
      console.log("busy");
      for (const end = Date.now() + 1500; Date.now() < end; );
    }),
  ];
  await isBusy;
  for (const type of ["touchStart", "touchEnd", "touchStart", "touchEnd"]) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    sent.push(session.send("Input.dispatchTouchEvent", { type, touchPoints }));
    await sleep(50);
  }
  await Promise.all(sent);
  await page.waitForFunction(() => window.events.length === 4);
  return page.evaluate(() => window.events);
}

/** Gives how many shots there are once Fire has been pressed, which is after any that a tap has fired. */
async function shotsAfterFiringAt(page, cell) {
  await afterAPress(page);
  await target(page, cell).tap();
  await press(page, `Fire ${cell}`);
  await page.waitForSelector(`.target [data-cell="${cell}"]:not([data-mark="water"])`);
  return (await marks(page)).filter((mark) => mark !== "water").length;
}

/** Safari on iOS has said that a finger's click came from a mouse. */
function callEveryClickAMouse() {
  const { get } = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerType");
  Object.defineProperty(PointerEvent.prototype, "pointerType", {
    get() {
      return this.type === "click" ? "mouse" : get.call(this);
    },
  });
}

for (const hidesFinger of [false, true]) {
  test(`two taps on a busy page only aim${hidesFinger ? ", though their clicks claim a mouse" : ""}`, async (context) => {
    const page = await phoneAtHunt(context, ...(hidesFinger ? [callEveryClickAMouse] : []));
    const events = await tapTwiceWhileBusy(page, target(page, "D4"));
    assert.deepEqual(events, ["pointerdown", "pointerdown", "click", "click"]);
    assert.equal(await shotsAfterFiringAt(page, "A1"), 1);
  });
}

test("a double tap on a button counts once, however long the first takes to handle", async (context) => {
  const page = await phoneAtHunt(context);
  const sound = page.getByRole("button", { name: /^Sound/ });
  await sound.evaluate((button) =>
    button.addEventListener("click", () => {
      for (const end = Date.now() + 600; Date.now() < end; );
    }),
  );
  await tapTwiceWhileBusy(page, sound);
  assert.equal(await sound.innerText(), "Sound off");
});

test("sound comes back after the system has interrupted it", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await page.addInitScript(() => {
    window.tones = 0;
    window.OscillatorNode = class extends OscillatorNode {
      start(time) {
        window.tones += 1;
        super.start(time);
      }
    };
    window.AudioContext = class extends AudioContext {
      get state() {
        return window.isInterrupted ? "interrupted" : "running";
      }
      async resume() {
        window.isInterrupted = false;
      }
    };
  });
  await newGame(page, site.url, "solo");
  await fireNext(page);
  await page.waitForFunction(() => window.tones > 0);
  await page.evaluate(() => Object.assign(window, { isInterrupted: true, tones: 0 }));
  await fireNext(page);
  await page.waitForFunction(() => window.tones > 0);
});

test("notifications are offered only where a page can show them or have them pushed", async (context) => {
  const site = await open(context);
  // Chromium is built this way for Android.
  const android = () => site.visitor(PHONE, "--disable-blink-features=NotificationConstructor");
  const withoutPush = await android();
  await withoutPush.addInitScript(() => Reflect.deleteProperty(window, "PushManager"));
  for (const [page, offers] of [
    [await site.visitor(), 1],
    [await android(), 1],
    [withoutPush, 0],
  ]) {
    await page.context().grantPermissions(["notifications"]);
    await newGame(page, site.url, "classic", "friend");
    assert.equal(await page.evaluate(() => Notification.permission), "granted");
    assert.equal(await page.getByRole("button", { name: "Notify me" }).count(), offers);
  }
});
