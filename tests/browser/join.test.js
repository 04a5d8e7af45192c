// A terminal against a browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { openBehindProxy } from "./proxy.js";
import { BINARY, DESKTOP, heading, newGame, open, playToTheEnd, press } from "./site.js";

const CELLS = [..."ABCDEFGH"].flatMap((row) => [1, 2, 3, 4, 5, 6, 7, 8].map((column) => row + column));

/** Line mode, with its own data folder. */
function terminal(context, site, words, environment = {}) {
  const options = ["join", ...words, "--data", join(site.data, "terminal")];
  const child = spawn(BINARY, options, { env: { ...process.env, BATTLESHIP_LANGUAGE: "en", ...environment } });
  context.after(() => child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  return {
    exited: once(child, "close"),
    output: () => output,
    type: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join("")),
    async shows(pattern) {
      while (!pattern.test(output)) await once(child.stdout, "data");
      return output.match(pattern);
    },
  };
}

/** The terminal fires in reading order, and leaves once the game is over. */
async function playOut(page, player) {
  player.type("", ...CELLS, "quit");
  await press(page, /^(Start|Ready)$/);
  await playToTheEnd([page]);
  assert.deepEqual(await player.exited, [0, null], player.output());
  const hasPageWon = (await page.getByRole("heading", { level: 1 }).textContent()) === "You win!";
  assert.equal(player.output().includes("Bo wins!"), !hasPageWon);
  const shots = await page.locator('[data-mark="miss"], [data-mark="hit"], [data-mark="sunk"]').count();
  return { shots, told: player.output().match(/ fires at /g).length };
}

test("a terminal accepts a browser's invitation, plays a whole game, and is remembered", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await newGame(page, site.url, "pigeon8", "friend", "Ada");
  const player = terminal(context, site, [page.url(), "--name", "Bo"]);
  await player.shows(/Ada invites you to play pigeon8: .*5 minutes a move/);
  const { shots, told } = await playOut(page, player);
  assert.equal(told, shots);

  const again = terminal(context, site, [site.url]);
  await again.shows(/You are Bo at .*\n1\. Ada v Bo, pigeon8: \w+ won/);
  again.type("1");
  await again.shows(/wasted/);
});

test("a terminal invites a browser through a TLS proxy that drops, delays, doubles and cuts", async (context) => {
  const { site, proxy, certificate } = await openBehindProxy(context, { tls: true });
  const stranger = terminal(context, site, [site.url, "--name", "Bo"]);
  assert.deepEqual(await stranger.exited, [1, null]);
  assert.match(stranger.output(), /certificate/);

  proxy.misbehave(14, 7);
  const player = terminal(context, site, [site.url, "--name", "Bo"], { SSL_CERT_FILE: certificate });
  player.type("rules pigeon8", "pace days", "invite");
  const [, link] = await player.shows(/this link: (https:\S+)\n/);
  const page = await site.visitor({ ...DESKTOP, ignoreHTTPSErrors: true });
  await page.goto(link);
  await heading(page, "Bo invites you to play");
  await page.getByText("3 days a move").waitFor();
  await press(page, /Accept/);
  await playOut(page, player);
  assert(
    Object.values(proxy.met).every((times) => times > 0),
    JSON.stringify(proxy.met),
  );
});
