// The engine, which is compiled once and run only in workers.

import { Refusal } from "../host/api.js";
import { t } from "../language/words.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
const loads = new EventTarget();

async function compile() {
  const response = await fetch(new URL("engine.wasm", import.meta.url));
  // Not every static host knows the type, and only with it can compiling start before the download has ended.
  const isTyped = response.headers.get("content-type") === "application/wasm";
  const module = isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  await module;
  loads.dispatchEvent(new Event("load"));
  return module;
}

/** A download that fails is tried again when the engine is next needed. */
export function loadEngine() {
  compiling ??= compile().catch(() => {
    compiling = undefined;
    const message = globalThis.WebAssembly ? t("engine-missing") : t("engine-forbidden");
    throw new Refusal({ code: globalThis.WebAssembly ? "unavailable" : "forbidden", message });
  });
  return compiling;
}

/** @param {() => void} loaded */
export function whenEngineHasLoaded(loaded) {
  loads.addEventListener("load", loaded);
}

/** The error for a worker that could not start, or has failed. */
export function workerFailure() {
  return new Refusal({ code: "forbidden", message: t("engine-stopped") });
}
