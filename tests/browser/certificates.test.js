// `serve --domain`, against Let's Encrypt's test authority Pebble on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import tls from "node:tls";
import { freePort, runServer } from "./programs.js";
import { makeCertificate } from "./proxy.js";
import { befriend, DESKTOP, fireNext, Site, whoseTurn } from "./site.js";

const DOMAIN = "games.test";

/** A site that asks an authority which is not up yet. `startAuthority` brings that up. */
async function siteWithAuthority(context, certificateSeconds) {
  const site = new Site();
  const [acme, dns, management, redirect] = [await freePort(), await freePort(), await freePort(), await freePort()];
  site.port = await freePort();
  const { key, certificate } = makeCertificate(site.data);
  site.environment = { SSL_CERT_FILE: certificate };
  const directory = `https://127.0.0.1:${acme}/dir`;
  const flags = ["--domain", DOMAIN, "--acme-directory", directory, "--redirect-listen", `127.0.0.1:${redirect}`];
  const start = () => site.start(...flags, "--open");
  await start();
  context.after(() => site.stop());

  const names = ["-dns01", `127.0.0.1:${dns}`, "-defaultIPv6", "", "-management", `127.0.0.1:${management}`];
  await runServer(context, ["pebble-challtestsrv", ...names, "-http01", "", "-https01", "", "-tlsalpn01", ""], dns);
  function startAuthority(tlsPort = Number(site.port)) {
    const pebble = { listenAddress: `127.0.0.1:${acme}`, certificate, privateKey: key, tlsPort };
    const file = join(site.data, "pebble.json");
    writeFileSync(file, JSON.stringify({ pebble: { ...pebble, certificateValidityPeriod: certificateSeconds } }));
    const quick = { PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" };
    return runServer(context, ["pebble", "-config", file, "-dnsserver", `127.0.0.1:${dns}`], acme, quick);
  }
  return { site, start, startAuthority, redirect };
}

async function certificateOf(site) {
  const socket = tls.connect({ host: "127.0.0.1", port: site.port, servername: DOMAIN, rejectUnauthorized: false });
  await once(socket, "secureConnect");
  const certificate = socket.getPeerCertificate();
  socket.destroy();
  return certificate;
}

test("a certificate comes once the authority is up, serves a game, and outlasts a restart", async (context) => {
  const { site, start, startAuthority, redirect } = await siteWithAuthority(context, 3600);
  await site.logs(/cannot get a certificate for games\.test, and will try again/);
  const authority = await startAuthority();
  await site.logs(/got a certificate/);
  const first = await certificateOf(site);
  assert.equal(first.subjectaltname, `DNS:${DOMAIN}`);
  assert.match(first.issuer.CN, /Pebble/);
  assert.equal(statSync(join(site.data, "certificates")).mode & 0o077, 0);

  const flags = ["--ignore-certificate-errors", `--host-resolver-rules=MAP ${DOMAIN} 127.0.0.1:${site.port}`];
  const pages = [await site.visitor(DESKTOP, ...flags), await site.visitor(DESKTOP, ...flags)];
  await fireNext(await whoseTurn(await befriend(site, "classic", pages)));
  const plain = await fetch(`http://127.0.0.1:${redirect}/g/abc?x`, { redirect: "manual" });
  assert.equal(plain.headers.get("location"), `https://${DOMAIN}/g/abc?x`);

  authority.kill();
  await site.kill();
  await start();
  await site.logs(/kept the certificate/);
  assert.equal((await certificateOf(site)).serialNumber, first.serialNumber);
});

test("a certificate is renewed before it expires, and is kept while the authority fails", async (context) => {
  const { site, startAuthority } = await siteWithAuthority(context, 12);
  const authority = await startAuthority();
  await site.logs(/got a certificate/);
  const first = await certificateOf(site);
  await site.logs(/got a certificate[\s\S]*got a certificate/);
  const second = await certificateOf(site);
  assert.notEqual(second.serialNumber, first.serialNumber);

  authority.kill();
  await once(authority, "exit");
  site.log = "";
  await startAuthority(await freePort());
  await site.logs(/cannot get a certificate.*Failed to connect/);
  assert.equal((await certificateOf(site)).serialNumber, second.serialNumber);
});
