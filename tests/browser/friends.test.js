// Stalling, leaving, rematches, challenges, and who a browser is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, befriend, confirm, fireNext, heading, newGame, open, PHONE, press, whoseTurn } from "./site.js";

/** Each fires a shot, so that the game counts. */
async function getUnderWay(pages) {
  const opener = await whoseTurn(pages);
  await fireNext(opener);
  await fireNext(pages.find((page) => page !== opener));
  return opener;
}

async function resign(page, other) {
  await getUnderWay([page, other]);
  await confirm(page, "Resign");
  await heading(page, /wins!/);
}

test("a host who is away when the game starts loses nothing, and finds it called off", async (context) => {
  const site = await open(context, "--claim-seconds", "3");
  const [host, guest] = [await site.visitor(), await site.visitor()];
  await newGame(host, site.url, "classic", "friend", "Ada");
  await guest.goto(host.url());
  await press(host, "Ready");
  await host.getByRole("button", { name: "Ready", exact: true }).waitFor({ state: "hidden" });
  await host.goto("about:blank");
  await press(guest, /Accept/);
  await press(guest, "Start");
  await guest.waitForSelector(".battle");
  if ((await guest.locator(".armed").count()) > 0) await fireNext(guest);
  await guest.getByText("is out of time").first().waitFor();
  assert(!(await guest.getByRole("button", { name: "Free their seat" }).isVisible()));
  await press(guest, "Call the game off");
  await heading(guest, "The game was called off.");
  await host.goto(`${site.url}/games`);
  await host.getByText(/called off/).waitFor();
  await host.goto(`${site.url}/standings`);
  await host.getByText("No finished games count yet.").waitFor();
});

test("a guest who stalls loses their seat before the first shot, and the game after it", async (context) => {
  const site = await open(context, "--claim-seconds", "3");
  const pages = [await site.visitor(), await site.visitor()];
  const [host, guest] = pages;
  await newGame(host, site.url, "classic", "friend", "Ada");
  await guest.goto(host.url());
  await press(guest, /Accept/);
  await press(host, "Ready");
  await guest.locator(".news").getByText("Your time is up").waitFor();
  await press(host, "Free their seat");
  await host.getByText(/seat is free/).waitFor();
  await guest.getByText("You ran out of time").waitFor();
  await guest.goto(`${site.url}/games`);
  await guest.getByText(/Your classic game with Ada is off/).waitFor();
  await guest.goto(host.url());
  await press(guest, "Take the seat again");
  await press(guest, "Start");

  const staller = await getUnderWay(pages);
  const waiter = pages.find((page) => page !== staller);
  await press(waiter, "Keep waiting");
  await waiter.goto(`${site.url}/games`);
  await waiter.getByRole("link", { name: /their time is up/ }).click();
  await waiter.getByText("is out of time").first().waitFor();
  await audit(waiter);
  await press(waiter, "Claim the win");
  await heading(staller, /wins on time!/);
  await staller.getByRole("link", { name: "Review" }).click();
  await staller.getByText(/lost on time/).waitFor();
  await staller.goto(`${site.url}/games`);
  await staller.getByText(/won on time/).waitFor();
});

test("a rematch that is withdrawn or declined is told, and the next keeps the score in one room", async (context) => {
  const site = await open(context);
  const [host, guest] = await befriend(site, "classic");
  const link = host.url();
  await resign(guest, host);
  await press(guest, "Rematch");
  await host.getByText("Bo offers a rematch.").waitFor();
  await confirm(guest, "Call the game off");
  await host.getByText("Bo withdrew from the rematch.").waitFor();

  await press(guest, "Rematch");
  await guest.getByText("Ada (invited)").waitFor();
  await press(host, "Decline the rematch");
  await guest.getByText("Ada declined the rematch.").waitFor();
  assert.equal(guest.url(), link, "whoever offered it is back at the game before, and can offer another");

  await press(host, "Rematch");
  await guest.goto(`${site.url}/games`);
  await guest.getByRole("link", { name: /Answer/ }).click();
  await heading(guest, "Ada offers a rematch");
  await host.getByText("Bo (invited)").waitFor();
  await press(guest, /Accept/);
  await heading(guest, "Place your fleet");
  await host.getByText("Bo (connected)").waitFor();
  await host.getByText("You lead 1-0").waitFor();
  await guest.getByText("Ada leads 1-0").waitFor();
  const rematch = guest.url();
  assert(host.url().startsWith(rematch));
  await confirm(guest, "Give up your seat");
  await host.getByText("Bo left.").waitFor();
  await guest.waitForURL(link);
  await guest.goto(rematch);
  await press(guest, "Take the seat again");
  await guest.getByText("Ada leads 1-0").waitFor();

  const third = await site.visitor();
  await third.goto(link);
  await heading(third, "That game is over");
  await audit(third);
  await newGame(host, site.url, "classic", "friend");
  await third.goto(host.url());
  await press(third, /Accept/);
  await heading(third, "Place your fleet");
  await confirm(host, "Call the game off");
  await third.getByText("Ada called the game off.").waitFor();
  await third.getByRole("link", { name: "Start a new game" }).waitFor();
});

test("two people share a phone, a rename shows at once, and a device is added by link", async (context) => {
  const site = await open(context);
  const phone = await site.visitor(PHONE);
  await phone.goto(site.url);
  const field = await phone.getByLabel("Your name").boundingBox();
  assert(field.y + field.height < PHONE.viewport.height / 2, "the name comes first");
  const [host, guest] = await befriend(site, "classic", [phone, await site.visitor()]);
  const game = host.url();
  const lobby = await phone.context().newPage();
  await lobby.goto(site.url);
  await lobby.waitForSelector(".identity");

  await phone.goto(`${site.url}/you`);
  await phone.getByLabel("Your name").fill("Adele");
  await press(phone, "Rename");
  await guest.getByText("Adele (away)").waitFor();
  await lobby.getByText("Playing as Adele").waitFor();
  await press(lobby, "Get a link for a friend");
  await lobby.waitForSelector(".board");
  await lobby.close();
  await press(phone, "Add a device");
  const link = await phone.getByRole("textbox", { name: "Your sign-in link" }).inputValue();
  await audit(phone);

  await phone.getByLabel("Their name").fill("Bo");
  await press(phone, "Play as someone new");
  await phone.getByText(/Add a device" where you already play/).waitFor();
  await phone.getByLabel("Their name").fill("Cy");
  await press(phone, "Play as someone new");
  await phone.getByText("Playing as Cy").waitFor();
  assert.equal(await phone.locator(".games li").count(), 0);
  await phone.goto(game);
  await press(phone, "Play as Adele");
  await guest.getByText("Adele (connected)").waitFor();

  const tablet = await site.visitor();
  await tablet.goto(link);
  await press(tablet, "Continue as Adele");
  await tablet.getByText("Adele v Bo").waitFor();
});

test("a member is challenged by name, sees that they are waited for, and may decline", async (context) => {
  const site = await open(context);
  const [ada, bo] = await befriend(site, "classic", [await site.visitor(), await site.visitor(PHONE)]);
  await resign(ada, bo);
  await bo.goto(`${site.url}/standings`);
  await bo.getByRole("row", { name: "Bo v Ada 1 0 0" }).waitFor();
  const points = await bo.locator("td[data-heading=Points]").first().boundingBox();
  assert(points.x + points.width <= PHONE.viewport.width);
  await audit(bo);

  async function challenge() {
    await ada.goto(site.url);
    await ada.locator("[name=opponent][value=friend]").check();
    await ada.getByLabel("1 minute a move").check();
    await ada.getByRole("combobox", { name: "Challenge a member" }).fill("bo");
    await audit(ada);
    await press(ada, "Send the challenge");
    await ada.getByText("Bo (invited)").waitFor();
    await bo.goto(`${site.url}/games`);
    await bo.getByLabel("1 waiting for you").waitFor();
    await bo.getByRole("link", { name: /you are challenged/ }).waitFor();
    assert.equal(await bo.title(), "(1) Your games · Battleship");
    await audit(bo);
    await bo.locator(".games a").first().click();
    await heading(bo, "Ada challenges you");
    await bo.getByText("1 minute a move").first().waitFor();
  }
  await challenge();
  await ada.goto(`${site.url}/games`);
  await ada.getByText("waiting for an answer").waitFor();
  await press(bo, "Decline");
  await ada.getByText("Bo declined; the link is open").waitFor();
  await challenge();
  await press(bo, /Accept/);
  await ada.getByText("Bo (connected)").waitFor();
});

test("a person who has asked to be is notified of each turn while they look elsewhere", async (context) => {
  const site = await open(context);
  const pages = await befriend(site, "classic");
  const mover = await whoseTurn(pages);
  const waiter = pages.find((page) => page !== mover);
  await waiter.addInitScript(() => {
    document.hasFocus = () => false;
    globalThis.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(_title, options) {
        this.options = structuredClone(options);
        globalThis.notified = [...(globalThis.notified ?? []), this];
      }
      close() {
        this.isClosed = true;
      }
    };
  });
  await waiter.goto(`${site.url}/games`);
  await press(waiter, "Notify me when it is my turn");
  await waiter.getByRole("button", { name: "Stop notifying me" }).waitFor();
  await fireNext(mover);
  await waiter.waitForFunction(() => globalThis.notified);

  const atGame = await waiter.context().newPage();
  await atGame.goto(mover.url());
  await fireNext(atGame);
  await fireNext(mover);
  await waiter.waitForFunction(() => globalThis.notified.length === 2);
  const [first, second] = await waiter.evaluate(() => globalThis.notified);
  assert.equal(first.options.body, "Ada v Bo: your turn");
  assert.equal(second.options.tag, first.options.tag);
  assert(second.options.renotify && first.isClosed, "a replacement is otherwise silent");
});

test("the invitation on screen follows a server that restarts at another address", async (context) => {
  const site = await open(context);
  const [page, first] = [await site.visitor(), site.url];
  await newGame(page, first, "classic", "friend", "Ada");
  await site.kill();
  await site.start("--public-url", `http://games.example.org:${site.port}`);
  site.url = first;
  await page.waitForSelector('input[value^="http://games.example.org"]');
  assert.equal(await page.getByText("only on this computer").count(), 0);
});
