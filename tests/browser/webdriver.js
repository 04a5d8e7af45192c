// Firefox and WebKit as Debian builds them, which Playwright cannot drive.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./site.js";

const PATIENCE_MS = 60_000;

export const BROWSERS = {
  Firefox: () => ({
    command: [findProgram("geckodriver"), "--log=fatal"],
    capabilities: { "moz:firefoxOptions": { binary: findProgram("firefox-esr", "firefox"), args: ["-headless"] } },
  }),
  // It has no headless mode, and its compositor can crash in the software OpenGL that a virtual screen has.
  WebKit: () => ({
    command: [findProgram("xvfb-run"), "--auto-servernum", findProgram("WebKitWebDriver")],
    capabilities: {},
    variables: { WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until the attempt gives something, or the browser has crashed. */
export async function eventually(attempt, what) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      if (isCrash(error)) throw error;
    }
    assert(Date.now() < deadline, `never: ${what}`);
    await sleep(50);
  }
}

const isCrash = (error) => error.message.includes("invalid session id");

/**
 * Takes the steps in a browser. WebKit's script engine crashes in about one run in a hundred, so a crash, and no other
 * failure, is reported and followed by one more try.
 */
export async function inBrowser(context, name, steps) {
  const page = await drive(context, name);
  try {
    await steps(page);
  } catch (error) {
    if (!(await page.hasCrashed())) throw error;
    context.diagnostic(`${name} crashed, and the test is tried once more: ${error.message}`);
    await steps(await drive(context, name));
  }
}

/** A browser that is closed when the test ends. */
async function drive(context, name) {
  const { command, capabilities, variables } = BROWSERS[name]();
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "battleship-"));
  const options = { detached: true, stdio: "ignore", env: { ...process.env, ...variables, HOME: home } };
  const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], options);
  let session = "";
  context.after(async () => {
    await send("DELETE", session).catch(() => {});
    process.kill(-driver.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  async function send(method, path, body) {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  await eventually(() => send("GET", "/status"), `the driver of ${name} answers`);
  const alwaysMatch = { ...capabilities, timeouts: { script: 2 * PATIENCE_MS } };
  const opened = await send("POST", "/session", { capabilities: { alwaysMatch } });
  session = `/session/${opened.sessionId}`;
  context.diagnostic(`${name} ${opened.capabilities.browserVersion}`);

  const evaluate = (action, argument = null) =>
    send("POST", `${session}/execute/sync`, { script: `return (${action})(arguments[0]);`, args: [argument] });
  return {
    evaluate,
    hasCrashed: () => evaluate(() => false).catch(isCrash),
    goto: (url) => send("POST", `${session}/url`, { url }),
    back: () => send("POST", `${session}/back`, {}),
    /** Firefox's driver would go past the service worker, if it were asked to refresh. */
    async reload() {
      const url = await send("GET", `${session}/url`);
      await send("POST", `${session}/url`, { url: "about:blank" });
      await send("POST", `${session}/url`, { url });
    },
    shows: (text) => eventually(() => evaluate((text) => document.body.textContent.includes(text), text), text),
    /** With the mouse, once a button or a link has this text, and it would not be half of a double press. */
    async press(text) {
      const value = `(//button | //a)[normalize-space() = "${text}"]`;
      const found = await eventually(() => send("POST", `${session}/element`, { using: "xpath", value }), text);
      await sleep(500);
      await send("POST", `${session}/element/${Object.values(found)[0]}/click`, {});
    },
  };
}
