// Push messages, to a stand-in for a push service that reads them as a browser would.

import assert from "node:assert/strict";
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import https from "node:https";
import { test } from "node:test";
import { makeCertificate } from "./proxy.js";
import { befriend, confirm, fireNext, open, press, Site, whoseTurn } from "./site.js";

const bytes = (text) => Buffer.from(text, "base64url");

/** RFC 8291, for a message of one record. */
function decrypt(message, receiver, auth) {
  const [salt, sender, record] = [message.subarray(0, 16), message.subarray(21, 86), message.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), receiver.getPublicKey(), sender]);
  const secret = hkdfSync("sha256", receiver.computeSecret(sender), auth, info, 32);
  const derive = (name, length) => Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292. Gives the claims, and the key that signed them. */
function signedClaims(authorization) {
  const [, token, signature, key] = authorization.match(/^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/);
  const [x, y] = [1, 33].map((start) => bytes(key).toString("base64url", start, start + 32));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  assert(verify("sha256", Buffer.from(token), { key: signer, dsaEncoding: "ieee-p1363" }, bytes(signature)));
  return { key, ...JSON.parse(bytes(token.split(".")[1])) };
}

test("the stand-in reads the example of RFC 8291", () => {
  const receiver = createECDH("prime256v1");
  receiver.setPrivateKey(bytes("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"));
  const message = bytes(
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_y" +
      "l95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN",
  );
  assert.equal(
    decrypt(message, receiver, bytes("BTBZMqHH6r4Tts7J_aSIgg")),
    "When I grow up, I want to be a watermelon",
  );
});

/** A site, and a push service that it may post to. */
async function siteWithService(context) {
  const site = new Site();
  const { key, certificate } = makeCertificate(site.data);
  const server = https.createServer({ key: readFileSync(key), cert: readFileSync(certificate) });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `https://127.0.0.1:${server.address().port}`;
  site.environment = { SSL_CERT_FILE: certificate, NO_PROXY: "*" };
  await site.start("--push-service", origin, "--idle-seconds", "3");
  context.after(() => site.stop().then(() => server.close()));

  const [receiver, auth, requests] = [createECDH("prime256v1"), randomBytes(16), on(server, "request")];
  const keys = { p256dh: receiver.generateKeys("base64url"), auth: auth.toString("base64url") };
  async function receive(status) {
    const [request, response] = (await requests.next()).value;
    const message = JSON.parse(decrypt(Buffer.concat(await request.toArray()), receiver, auth));
    response.writeHead(status, { connection: "close" }).end();
    return { ...message, path: request.url, claims: signedClaims(request.headers.authorization) };
  }
  return { site, origin, receive, subscription: (path) => ({ endpoint: origin + path, keys }) };
}

/** A browser under test has no push service of its own, so its page is handed the stand-in's subscription. */
async function turnOn(page, site, subscription) {
  await page.context().grantPermissions(["notifications"]);
  await page.addInitScript((json) => {
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
    PushManager.prototype.subscribe = async () => ({ ...json, toJSON: () => json });
  }, subscription);
  await page.goto(`${site.url}/you`);
  const subscribed = page.waitForResponse((answer) => answer.request().method() === "POST");
  await press(page, /when it is my turn/);
  return (await subscribed).status();
}

test("a player who is away is told of their turn, until their subscription is gone", async (context) => {
  const { site, origin, receive, subscription } = await siteWithService(context);
  const pages = await befriend(site, "classic");
  const present = await whoseTurn(pages);
  const away = pages.find((page) => page !== present);
  const game = present.url().split("/").pop();
  assert.equal(await turnOn(away, site, subscription("/first")), 200);

  await fireNext(present);
  const turn = await receive(410);
  assert.match(turn.body, /^(Ada: Bo|Bo: Ada) is waiting for you\.$/);
  assert.deepEqual([turn.game, turn.claims.aud], [game, origin]);
  assert.equal(turn.claims.key, (await (await fetch(`${site.url}/api/v1/you/push`)).json()).key);

  // Had the first subscription been kept, its message would come before this other device's.
  const laptop = await site.visitor();
  await laptop.goto(site.command("players", "link", turn.body.split(":")[0]));
  await press(laptop, /Continue/);
  await laptop.waitForSelector(".lobby");
  await turnOn(laptop, site, subscription("/second"));
  await confirm(present, /Call|Resign/);
  const end = await receive(201);
  assert.deepEqual([end.path, end.body.endsWith("is over.")], ["/second", true]);
});

test("a phone that locks with its game open is told once its socket falls silent", async (context) => {
  const { site, receive, subscription } = await siteWithService(context);
  const pages = await befriend(site, "classic");
  const present = await whoseTurn(pages);
  const phone = pages.find((page) => page !== present);
  await turnOn(phone, site, subscription("/phone"));
  await phone.goto(present.url());
  await phone.waitForSelector(".battle");
  await phone.evaluate(() => {
    WebSocket.prototype.send = () => {};
    globalThis.fetch = () => new Promise(() => {});
  });
  await fireNext(present);
  assert.match((await receive(201)).body, /is waiting for you/);
});

test("an address of the visitor's choosing is refused", async (context) => {
  const { site, subscription } = await siteWithService(context);
  const [page] = await befriend(site, "classic");
  assert.equal(await turnOn(page, site, { ...subscription(""), endpoint: `https://127.0.0.1:${site.port}/` }), 400);
  await page.getByText("only while the site is open in a tab").waitFor();
});

test("the served site can be installed, and its worker shows a push message", async (context) => {
  const site = await open(context);
  const page = await site.visitor();
  await page.context().grantPermissions(["notifications"]);
  await page.goto(site.url);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const started = page.context().waitForEvent("serviceworker");
  await page.evaluate(() =>
    navigator.serviceWorker.register("/service-worker.js").then(() => navigator.serviceWorker.ready),
  );
  const shown = await (await started).evaluate(
    (data) =>
      new Promise((resolve) => {
        self.registration.showNotification = async (...notification) => resolve(notification);
        const event = new self.PushEvent("push", { data });
        event.waitUntil = () => {};
        self.dispatchEvent(event);
      }),
    JSON.stringify({ title: "Battleship", body: "Bo is waiting", game: "abc" }),
  );
  assert.deepEqual(shown, ["Battleship", { body: "Bo is waiting", tag: "abc", renotify: true }]);
});
