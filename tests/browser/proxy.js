// A proxy in front of a site. It can speak TLS, and can drop, delay, double and cut what passes through it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { join } from "node:path";
import { Site } from "./site.js";

const TEXT_FRAME = 1;
const DELAY_MS = 300;

/** The first WebSocket frame in some bytes, if it is all there. */
function firstFrame(bytes) {
  if (bytes.length < 4) return bytes.length >= 2 && (bytes[1] & 0xff) === 0 ? { length: 2, text: null } : null;
  const short = bytes[1] & 0x7f;
  const mask = short === 126 ? 4 : 2;
  const start = mask + (bytes[1] & 0x80 ? 4 : 0);
  const length = start + (short === 126 ? bytes.readUInt16BE(2) : short);
  if (bytes.length < length) return null;
  const payload = bytes
    .subarray(start, length)
    .map((byte, index) => (start > mask ? byte ^ bytes[mask + (index % 4)] : byte));
  return { length, text: (bytes[0] & 0x0f) === TEXT_FRAME ? payload.toString() : null };
}

class Relay {
  /** What becomes of a message, or of the answer to a request such as `POST /api/v1/games`. Nothing passes it on. */
  fate = (_text) => undefined;
  /** How often each fate has been met. */
  met = { drop: 0, delay: 0, double: 0, cut: 0 };
  sockets = new Set();
  /** How much longer every round trip takes, in milliseconds. */
  latency = 0;

  constructor(site, server) {
    this.site = site;
    this.server = server;
    server.on("connection", (socket) => this.sockets.add(socket));
    server.on("request", (request, response) => this.relayRequest(request, response));
    server.on("upgrade", (request, socket) => this.relaySocket(request, socket));
  }

  /** The next that matches meets a fate, once. */
  next(pattern, fate) {
    this.fate = (text) => {
      if (!pattern.test(text)) return undefined;
      this.fate = () => undefined;
      return fate;
    };
  }

  /** About one in so many meets one of the four, by a seeded sequence. */
  misbehave(oneIn, seed) {
    let state = seed;
    let turn = 0;
    this.fate = (text) => {
      state = (state * 48271) % 2147483647;
      const isPage = text.startsWith("GET") && !text.includes("/api/");
      return !isPage && state % oneIn === 0 ? Object.keys(this.met)[turn++ % 4] : undefined;
    };
  }

  decide(text) {
    const fate = this.fate(text);
    if (fate) this.met[fate] += 1;
    return fate;
  }

  async relayRequest(request, response) {
    const body = Buffer.concat(await request.toArray());
    const { method, url: path, headers } = request;
    const fate = this.decide(`${method} ${path}`);
    const forward = async () => {
      const outgoing = http.request({ host: "127.0.0.1", port: this.site.port, method, path, headers, agent: false });
      const [answer] = await once(outgoing.end(body), "response");
      return [answer, Buffer.concat(await answer.toArray())];
    };
    try {
      if (fate === "double") await forward();
      const [answer, content] = await forward();
      if (fate === "cut") response.destroy();
      else if (fate !== "drop") {
        setTimeout(
          () => response.writeHead(answer.statusCode, answer.headers).end(content),
          fate ? DELAY_MS : this.latency,
        );
      }
    } catch {
      response.destroy();
    }
  }

  relaySocket(request, client) {
    const server = net.connect(this.site.port, "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    for (const [one, other] of [
      [client, server],
      [server, client],
    ]) {
      one
        .setNoDelay()
        .on("error", () => other.destroy())
        .on("close", () => other.end());
    }
    this.relayFrames(client, server, Buffer.alloc(0));
    server.once("data", (bytes) => {
      const end = bytes.includes(" 101 ") ? bytes.indexOf("\r\n\r\n") + 4 : bytes.length;
      client.write(bytes.subarray(0, end));
      this.relayFrames(server, client, bytes.subarray(end));
    });
  }

  relayFrames(from, to, first) {
    let bytes = Buffer.alloc(0);
    const take = (more) => {
      bytes = Buffer.concat([bytes, more]);
      for (let frame = firstFrame(bytes); frame; frame = firstFrame(bytes)) {
        const whole = bytes.subarray(0, frame.length);
        bytes = bytes.subarray(frame.length);
        const fate = frame.text === null ? undefined : this.decide(frame.text);
        if (fate === "cut") return from.destroy();
        if (!fate && this.latency > 0) setTimeout(() => to.write(whole), this.latency / 2);
        else if (!fate || fate === "double") to.write(whole);
        if (fate === "delay" || fate === "double") setTimeout(() => to.write(whole), DELAY_MS);
      }
    };
    from.on("data", take);
    take(first);
  }
}

export function makeCertificate(folder) {
  const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost";
  const extensions = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
  execFileSync("openssl", [...`${request} ${extensions}`.split(" "), "-keyout", key, "-out", certificate], {
    stdio: "pipe",
  });
  return { key, certificate };
}

/** A site whose links lead through a proxy. Both are stopped when the test ends. */
export async function openBehindProxy(context, { tls = false } = {}) {
  const site = new Site();
  const { key, certificate } = tls ? makeCertificate(site.data) : {};
  const server = tls
    ? https.createServer({ key: readFileSync(key), cert: readFileSync(certificate) })
    : http.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy = new Relay(site, server);
  await site.start("--public-url", `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`, "--open");
  context.after(async () => {
    await site.stop();
    server.close();
    for (const socket of proxy.sockets) socket.destroy();
  });
  return { site, proxy, certificate };
}
