// Other people's servers, run on loopback for the length of a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./site.js";

export async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves once the program listens on a port. */
export async function runServer(context, [name, ...words], port, environment = {}) {
  const child = spawn(findProgram(name), words, { env: { ...process.env, ...environment } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  context.after(() => child.kill());
  while (child.exitCode === null) {
    const socket = net.connect(port, "127.0.0.1");
    if (await once(socket, "connect").catch(() => false)) {
      socket.destroy();
      return child;
    }
    await sleep(50);
  }
  throw new Error(`${name} has stopped: ${output}`);
}
