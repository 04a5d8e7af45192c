// Games through a network that loses things.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openBehindProxy } from "./proxy.js";
import {
  befriend,
  confirm,
  fireNext,
  heading,
  marks,
  newGame,
  playToTheEnd,
  press,
  target,
  whoseTurn,
} from "./site.js";

test("each kind of lost message heals without a reload", async (context) => {
  const { site, proxy } = await openBehindProxy(context);
  const [host, guest] = [await site.visitor(), await site.visitor()];
  proxy.next(/^POST .*\/games$/, "cut");
  await newGame(host, site.url, "classic", "friend", "Ada");
  const { games } = await host.evaluate(() => fetch("/api/v1/you/games").then((answer) => answer.json()));
  assert.equal(games.length, 1);

  await guest.goto(host.url());
  await guest.getByLabel("Your name").fill("Bo");
  proxy.next(/^POST /, "drop");
  await press(guest, /Accept/);
  await press(guest, "Ready");
  await press(host, "Start");

  let mover = await whoseTurn([host, guest]);
  let waiter = mover === host ? guest : host;
  proxy.next(/"due":1/, "drop");
  await fireNext(mover);
  await heading(waiter, "Your turn");

  [mover, waiter] = [waiter, mover];
  proxy.fate = (text) => (text.includes('"fire"') ? "drop" : undefined);
  await target(mover, "J10").click();
  await mover.getByText("Your shot is on its way…").waitFor();
  proxy.fate = () => undefined;
  await heading(waiter, "Your turn");
  await mover.waitForSelector('.target [data-cell="J10"]:not([data-mark="water"])');
  assert.equal((await marks(mover)).filter((mark) => mark !== "water").length, 1);

  proxy.fate = () => "cut";
  await mover.getByText("Reconnecting…").waitFor();
  await confirm(mover, "Resign");
  await mover.getByText("Your resignation is on its way…").waitFor();
  proxy.fate = () => undefined;
  await waiter.getByText(/resigned\./).waitFor();
});

test("two browsers play a whole game while messages are dropped, delayed, doubled and cut", async (context) => {
  const { site, proxy } = await openBehindProxy(context);
  proxy.misbehave(14, 2026);
  const pages = await befriend(site, "pigeon8");
  await playToTheEnd(pages);
  const logs = await Promise.all(pages.map((page) => page.locator(".log [data-outcome]").allTextContents()));
  const cells = (log) => log.map((line) => line.match(/fired (\d+ shots|at \w+)/)[1]);
  assert.deepEqual(cells(logs[0]), cells(logs[1]));
  assert(
    Object.values(proxy.met).every((times) => times > 0),
    JSON.stringify(proxy.met),
  );
});

test("a friend who reloads after the answer to Accept was lost still has their seat", async (context) => {
  const { site, proxy } = await openBehindProxy(context);
  const [host, guest] = [await site.visitor(), await site.visitor()];
  await newGame(host, site.url, "classic", "friend", "Ada");
  await guest.goto(host.url());
  proxy.fate = (text) => (text.startsWith("POST") ? "cut" : undefined);
  await press(guest, /Accept/);
  await guest.getByText("The server cannot be reached.").waitFor();
  proxy.fate = () => undefined;
  await guest.reload();
  await heading(guest, "Place your fleet");
});

test("when the answer to Play as is lost, no change reaches the wrong player", async (context) => {
  const { site, proxy } = await openBehindProxy(context);
  const page = await site.visitor();
  await newGame(page, site.url, "solo", null, "Ada");
  await page.goto(`${site.url}/you`);
  await heading(page, "You are Ada");
  await page.locator(".site-header").getByText("Ada").waitFor();
  proxy.fate = () => "cut";
  await page.getByLabel("Their name").fill("Bo");
  await press(page, "Play as someone new");
  await page.getByText("The server cannot be reached.").waitFor();

  proxy.fate = (text) => (text.startsWith("GET") ? "cut" : undefined);
  await page.getByLabel("Your name").fill("Adele");
  await press(page, "Rename");
  await page.getByText(/meant for another player, and this device is now Bo/).waitFor();
  proxy.fate = () => undefined;
  await heading(page, "You are Bo");
});

test("a page reconnects over a round trip of more than five seconds", async (context) => {
  const { site, proxy } = await openBehindProxy(context);
  const page = await site.visitor();
  await newGame(page, site.url, "solo");
  await heading(page, "Shot 1");
  proxy.latency = 6500;
  for (const socket of proxy.sockets) socket.destroy();
  await page.getByText("Reconnecting…").waitFor();
  await target(page, "B2").click();
  await page.getByRole("heading", { name: "Shot 2" }).waitFor({ timeout: 90_000 });
});
