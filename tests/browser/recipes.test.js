// The files in deploy/: a game through each proxy's recipe, and what the page says when a proxy is set up wrongly.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { freePort, runServer } from "./programs.js";
import { makeCertificate } from "./proxy.js";
import { BINARY, befriend, DESKTOP, fireNext, heading, open, press, Site, whoseTurn } from "./site.js";

const ANY_CERTIFICATE = "--ignore-certificate-errors";

function recipe(name, site) {
  return readFileSync(`deploy/${name}`, "utf8").replace("127.0.0.1:8017", `127.0.0.1:${site.port}`);
}

function runCaddy(context, site, port) {
  const { key, certificate } = makeCertificate(site.data);
  const own = `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls ${certificate} ${key}`;
  const file = join(site.data, "Caddyfile");
  const options = "{\nadmin off\nauto_https off\n}\n";
  writeFileSync(file, options + recipe("Caddyfile", site).replace("games.example.org {", own));
  return runServer(context, ["caddy", "run", "--config", file], port, {
    XDG_DATA_HOME: site.data,
    XDG_CONFIG_HOME: site.data,
  });
}

function runNginx(context, site, port, edit = (text) => text) {
  const { key, certificate } = makeCertificate(site.data);
  const server = edit(recipe("nginx.conf", site))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/\S+fullchain\.pem/, certificate)
    .replace(/\S+privkey\.pem/, key);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const top = "daemon off; master_process off; pid nginx.pid; events {}";
  writeFileSync(join(site.data, "nginx.conf"), `${top} http { access_log off; ${folders.join(" ")}\n${server} }`);
  return runServer(context, ["nginx", "-p", site.data, "-c", "nginx.conf", "-e", "stderr"], port);
}

const asPlainPass = (text) => text.replace(/^ *proxy_(set_header|http_version).*$/gm, "");

for (const [name, run] of Object.entries({ Caddy: runCaddy, nginx: runNginx })) {
  test(`two friends play through ${name}`, async (context) => {
    const port = await freePort();
    const site = await open(context, "--public-url", `https://127.0.0.1:${port}`, "--open");
    await run(context, site, port);
    const pages = [await site.visitor(DESKTOP, ANY_CERTIFICATE), await site.visitor(DESKTOP, ANY_CERTIFICATE)];
    await befriend(site, "classic", pages);
    for (let shot = 0; shot < 4; shot++) await fireNext(await whoseTurn(pages));
    assert.equal(site.log, "");
  });
}

test("behind a plain proxy_pass, the page and the log say what is missing", async (context) => {
  const port = await freePort();
  const site = await open(context);
  await runNginx(context, site, port, asPlainPass);
  site.url = `https://127.0.0.1:${port}`;
  const page = await site.visitor(DESKTOP, ANY_CERTIFICATE);
  await page.goto(site.url);
  await page.getByText(`If ${site.url} is this site, its host must give that address as --public-url`).waitFor();

  await site.kill();
  await site.start("--public-url", site.url, "--open");
  await page.reload();
  await press(page, "Play the computer");
  await page.getByText("blocks WebSockets").waitFor();
  await site.logs(/X-Forwarded-For[\s\S]*Upgrade and Connection/);
});

test("the page's files come compressed, and a second visit fetches none", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  async function visit(path, title) {
    await page.goto(site.url + path);
    await heading(page, title);
    const entries = await page.evaluate(() => performance.getEntriesByType("resource").map((each) => each.toJSON()));
    const files = entries.filter(({ name }) => name.includes("/assets/"));
    assert(files.length > 50);
    const total = (size) => files.reduce((sum, file) => sum + file[size], 0);
    return total("transferSize") / total("decodedBodySize");
  }
  assert((await visit("/", "Find the fleet.")) < 0.5);
  assert.equal(await visit("/standings", "Standings"), 0);
});

test("the systemd units are well formed and confined, and their commands run", async (context) => {
  const site = new Site();
  await site.start();
  context.after(() => site.stop());
  const units = ["battleship.service", "battleship-backup.service", "battleship-backup.timer"].map((name) => {
    const text = readFileSync(`deploy/${name}`, "utf8").replaceAll("/usr/local/bin/battleship", resolve(BINARY));
    writeFileSync(join(site.data, name), text);
    return join(site.data, name);
  });
  assert.equal(spawnSync("systemd-analyze", ["verify", ...units], { encoding: "utf8" }).stderr, "");
  // It fails if the unit's exposure is over 2.0 out of 10.
  execFileSync("systemd-analyze", ["security", "--offline=true", "--threshold=20", units[0]]);

  const [, backup] = readFileSync(units[1], "utf8").match(/ExecStart=\/bin\/sh -c '(.*)'/);
  const command = backup.replace(/\/var\/lib\/battleship(-backups)?/g, site.data).replace(/([$%])\1/g, "$1");
  for (let week = 0; week < 2; week++) execFileSync("sh", ["-c", command], { stdio: "pipe" });
});
