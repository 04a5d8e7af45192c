// A real server and a real Chromium, for the tests and for pictures.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const BINARY = process.env.BATTLESHIP ?? "target/debug/battleship";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The first of these that is on the PATH. */
export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(path, `${names[0]} is not on the PATH`);
  return path;
}

export function launch(...more) {
  const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...more] });
}

export class Site {
  data = mkdtempSync(join(tmpdir(), "battleship-"));
  port = 0;
  environment = {};
  log = "";
  browsers = [];
  /** Script errors, policy violations and requests to other sites. */
  problems = [];

  async start(...flags) {
    const options = ["serve", "--data", this.data, "--listen", `127.0.0.1:${this.port}`, ...flags];
    const env = { ...process.env, BATTLESHIP_LANGUAGE: "en", ...this.environment };
    this.server = spawn(BINARY, options, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.server.stderr.on("data", (text) => {
      this.log += text;
    });
    const greeting = String((await once(this.server.stdout, "data"))[0]);
    [this.url] = greeting.match(/https?:\S+/);
    this.port = greeting.match(/listening on \S+:(\d+)/)?.[1] ?? new URL(this.url).port;
    return this;
  }

  async logs(pattern) {
    while (!pattern.test(this.log)) await once(this.server.stderr, "data");
  }

  /** Runs a command on the site's league, and gives what it prints. */
  command(...words) {
    return execFileSync(BINARY, [...words, "--data", this.data], { encoding: "utf8", stdio: "pipe" }).trim();
  }

  async kill() {
    if (this.server.kill("SIGKILL")) await once(this.server, "exit");
  }

  /** A page in a browser of its own. */
  async visitor(options = DESKTOP, ...flags) {
    const browser = await launch(...flags);
    this.browsers.push(browser);
    const page = await (await browser.newContext(options)).newPage();
    page.on("pageerror", (error) => this.problems.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security") && this.problems.push(line.text()));
    page.on("request", (request) => request.url().startsWith(this.url) || this.problems.push(request.url()));
    return page;
  }

  async stop() {
    await Promise.all(this.browsers.map((browser) => browser.close()));
    await this.kill();
    rmSync(this.data, { recursive: true });
    assert.deepEqual(this.problems, []);
  }
}

/** A site that is stopped when the test ends. */
export async function open(context, ...flags) {
  const site = await new Site().start(...flags);
  context.after(() => site.stop());
  return site;
}

/** A site that offers one rule file, as `house`. */
export async function openWith(context, rules, ...flags) {
  const site = new Site();
  const file = join(site.data, "house.toml");
  writeFileSync(file, rules);
  await site.start("--rules", file, ...flags);
  context.after(() => site.stop());
  return site;
}

export const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: typeof name === "string" });
  await button.waitFor();
  await afterAPress(page);
  await button.click();
}
export const target = (page, cell) => page.locator(`.target [data-cell="${cell}"]`);
export const marks = (page) => page.locator(".target [data-mark]").evaluateAll((all) => all.map((c) => c.dataset.mark));

export async function newGame(page, url, rules, opponent, name) {
  await page.goto(url);
  await page.locator(`[name=rules][value=${rules}]`).check();
  if (opponent) await page.locator(`[name=opponent][value=${opponent}]`).check();
  if (name) await page.getByLabel("Your name").fill(name);
  await page.locator("form .primary").click();
  await page.waitForSelector(".board");
}

/** Presses a button that asks first, and agrees. */
export async function confirm(page, name, verb = name) {
  await press(page, name);
  await afterAPress(page);
  await page.getByRole("dialog").getByRole("button", { name: verb }).click();
}

/** Until now, another press in the same place or by a key would have been taken for half of a double one. */
export const afterAPress = (page) => page.waitForTimeout(500);

/** Ada and Bo, in a game that has started. */
export async function befriend(site, rules, pages) {
  const [host, guest] = pages ?? [await site.visitor(), await site.visitor()];
  await newGame(host, site.url, rules, "friend", "Ada");
  await guest.goto(host.url());
  await guest.getByLabel("Your name").fill("Bo");
  await press(guest, /Accept/);
  await press(guest, "Ready");
  await press(host, "Start");
  await Promise.all([host, guest].map((page) => page.waitForSelector(".battle")));
  return [host, guest];
}

/** The first page to have its turn, or to see the result. */
export function whoseTurn(pages) {
  const settled = (page) => page.waitForSelector(".armed, .battle:has(a[download]:visible)").then(() => page);
  return Promise.any(pages.map(settled));
}

export async function playToTheEnd(pages) {
  for (;;) {
    const page = await whoseTurn(pages);
    if (await page.getByRole("link", { name: "Review" }).isVisible()) break;
    await fireNext(page);
  }
  await Promise.all(pages.map((page) => heading(page, /wins?!/)));
}

/** Fires at the first open cell with the mouse, and waits for the answer. */
export async function fireNext(page) {
  const cell = await page.locator('.armed .target [data-mark="water"]').first().getAttribute("data-cell");
  await page.waitForFunction(() => Date.now() - (JSON.parse(localStorage.press ?? "{}").time ?? 0) > 450);
  await target(page, cell).click();
  await page.waitForSelector(`.target [data-cell="${cell}"]:not([data-mark="water"])`);
}

/** The page has no axe-core violations, light or dark, and does not scroll sideways. */
export async function audit(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate("axe.run()");
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    assert.deepEqual(found, [], `${page.url()} in ${colorScheme}`);
  }
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
}
