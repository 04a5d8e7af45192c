// The static site and the served one in Firefox and WebKit, and the engine's fingerprint in every browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { playOutInPage, runJobsInPage } from "./in-page.js";
import { open } from "./site.js";
import { openStatic } from "./static-host.js";
import { BROWSERS, eventually, inBrowser } from "./webdriver.js";

const FINGERPRINTS = Object.values(JSON.parse(readFileSync("crates/engine/tests/data/fingerprints.json", "utf8")));

async function checkFingerprints(page) {
  const [{ answer }] = await page.evaluate(runJobsInPage, { jobs: ['"Fingerprints"'], tries: 1 });
  assert.deepEqual(JSON.parse(answer), FINGERPRINTS);
}

async function startGame(page) {
  await page.press("Play the computer");
  await page.press("Start");
  await page.shows("Your turn");
}

async function playAndReview(page) {
  assert((await page.evaluate(playOutInPage)) >= 16);
  await page.press("Review");
  await page.shows("Shots still needed");
  await checkSlider(page);
}

/** Browsers limit how often the address can be rewritten, and a drag goes far past that. */
async function checkSlider(page) {
  const { errors, comments } = await page.evaluate(() => {
    const seen = { errors: [], comments: [] };
    addEventListener("error", ({ message }) => seen.errors.push(message));
    const slider = document.querySelector("[type=range]");
    for (const value of [...Array.from({ length: 300 }, (_, index) => index % 10), 12]) {
      slider.value = value;
      slider.dispatchEvent(new Event("input"));
      seen.comments.push(document.querySelector(".position .message").textContent);
    }
    return seen;
  });
  assert.deepEqual(errors, []);
  assert.match(comments.at(-1), /Shot 12\b/);
  assert.deepEqual(comments.slice(290, 300), comments.slice(0, 10));
  await eventually(() => page.evaluate(() => location.hash.endsWith("move=12")), "the address has the last move");
}

test("in Chromium, each level plays as it does in the program", async (context) => {
  const host = await openStatic(context);
  const page = await host.visitor();
  await page.goto(host.url);
  await checkFingerprints(page);
});

function testInEach(title, steps) {
  for (const name of Object.keys(BROWSERS)) {
    test(`in ${name}, ${title}`, (context) => inBrowser(context, name, (page) => steps(context, page)));
  }
}

testInEach("the static site plays a game offline, and each level as it does in the program", async (context, page) => {
  const host = await openStatic(context);
  await page.goto(host.url);
  await page.shows("Ready to play offline");
  host.goOffline();
  await page.reload();
  await startGame(page);
  await page.reload();
  await page.shows("Your turn");
  await playAndReview(page);
  await checkFingerprints(page);
});

testInEach("a page that is left while it saves holds up no other, and plays on after Back", async (context, page) => {
  const host = await openStatic(context);
  await page.goto(host.url);
  await startGame(page);
  await page.evaluate(() => {
    window.wasLeft = true;
    for (let order = 0; order < 2000; order++) dispatchEvent(new Event("gameschange"));
  });
  await page.goto(`${host.url}?again#/games`);
  await page.shows("Continue");
  await page.back();
  await eventually(() => page.evaluate(() => !window.wasLeft), "the page is loaded afresh");
  await page.shows("Your turn");
  assert((await page.evaluate(playOutInPage)) >= 16);
});

testInEach("a served game goes on after an outage, with no socket tried during it", async (context, page) => {
  const site = await open(context);
  await page.goto(site.url);
  await startGame(page);
  await page.evaluate(() => {
    window.socketsOpened = 0;
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        window.socketsOpened += 1;
      }
    };
  });
  await site.kill();
  await page.shows("Reconnecting");
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 4000)));
  await site.start();
  await page.shows("Computer (");
  await eventually(() => page.evaluate(() => !document.body.textContent.includes("Reconnecting")), "it is back");
  assert.equal(await page.evaluate(() => window.socketsOpened), 1);
  await playAndReview(page);
});
