// Makes the static site of the page and of what Rust has written for it: node tools/bundle-site.js BOUND SITE
// tools/build-site runs it.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @typedef {Map<string, Uint8Array | string>} Files By their paths in a folder. */

const PAGE = fileURLToPath(new URL("../page", import.meta.url));
const STANDALONE = join(PAGE, "standalone");
/** docs/hosting/static-site.md says why these. */
const OLDEST_BROWSERS = ["chrome111", "firefox121", "safari16.4"];
/** A static host sends no policy, so the document has its own. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";
const STYLESHEET = /^ *<link rel="stylesheet" href="\/assets\/(.+)" \/>\n/gm;
const DIGITS_OF_RELEASE_NAME = 12;

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<Files>}
 */
async function bundle(options) {
  const common = { bundle: true, minify: true, target: OLDEST_BROWSERS, outdir: STANDALONE };
  const { outputFiles } = await build({ ...common, ...options, write: false });
  return new Map(outputFiles.map((file) => [relative(STANDALONE, file.path).replaceAll("\\", "/"), file.text]));
}

/** @param {string} bound */
function scripts(bound) {
  /** @type {import("esbuild").Plugin} */
  const fromRust = {
    name: "from Rust",
    setup({ onResolve }) {
      onResolve({ filter: /\/(bindings|languages)\.js$/ }, ({ path }) => ({
        path: resolve(bound, basename(path)),
      }));
    },
  };
  const entryPoints = ["main.js", "workers/game-worker.js", "workers/job-worker.js"].map((name) =>
    join(STANDALONE, name),
  );
  return bundle({ entryPoints, format: "esm", plugins: [fromRust] });
}

/** @param {string} served The server's document, whose order of stylesheets is kept. */
function styles(served) {
  const imports = [...served.matchAll(STYLESHEET)].map(([, name]) => `@import "./${name}";`);
  const stdin = { contents: imports.join("\n"), loader: /** @type {const} */ ("css"), resolveDir: PAGE };
  return bundle({ stdin, outdir: undefined, outfile: join(STANDALONE, "page.css") });
}

/**
 * The files that never change under their address.
 * @param {string} served
 * @param {string} bound
 * @returns {Promise<Files>}
 */
async function assets(served, bound) {
  const files = new Map([...(await scripts(bound)), ...(await styles(served))]);
  const icons = [join(PAGE, "icon.svg"), join(PAGE, "icon-192.png"), join(PAGE, "icon-512.png")];
  for (const path of [join(bound, "engine.wasm"), ...icons]) files.set(basename(path), readFileSync(path));
  for (const name of readdirSync(join(bound, "language")))
    files.set(`language/${name}`, readFileSync(join(bound, "language", name)));
  return files;
}

/**
 * The server's document, with links that need no server, and with its own policy.
 * @param {string} served
 */
function document(served) {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    '<link rel="stylesheet" href="/assets/page.css" />',
  ];
  return served
    .replace(STYLESHEET, "")
    .replace('"/manifest.', '"manifest.')
    .replace("<script", `${head.join("\n    ")}\n    <script`)
    .replace(/href="\/(?!assets\/)/g, 'href="#/');
}

/** @param {(Uint8Array | string)[]} contents */
function sha256(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest();
}

/**
 * Every file of the site. Those that lead to the others come last, so a folder that is being served is never half a
 * release.
 * @param {string} bound
 */
async function release(bound) {
  const served = readFileSync(join(PAGE, "index.html"), "utf8");
  const fixed = await assets(served, bound);
  const manifest = readFileSync(join(PAGE, "manifest.webmanifest"), "utf8");
  const serviceWorker = readFileSync(join(STANDALONE, "workers/service-worker.js"), "utf8");
  // The folder is named after a digest of the whole release, so no two releases share a file.
  const digest = sha256(...fixed.values(), document(served), manifest, serviceWorker);
  const folder = `assets-${digest.toString("hex").slice(0, DIGITS_OF_RELEASE_NAME)}`;

  /** @type {Files} */
  const files = new Map();
  /** @type {Record<string, string>} */
  const digests = {};
  /** @type {Record<string, string>} */
  const catalogues = {};
  for (const [name, content] of fixed) {
    files.set(`${folder}/${name}`, content);
    const listed = name.startsWith("language/") ? catalogues : digests;
    listed[`${folder}/${name}`] = `sha256-${sha256(content).toString("base64")}`;
  }
  files.set("manifest.webmanifest", manifest.replaceAll('"/assets/', `"${folder}/`));
  files.set("index.html", document(served).replaceAll('"/assets/', `"${folder}/`));
  files.set(
    "service-worker.js",
    `const RELEASE = ${JSON.stringify({ folder, assets: digests, catalogues })};\n\n${serviceWorker}`,
  );
  return files;
}

/**
 * Whether the folder has some other site. An earlier release is fine, and its assets stay for any page that uses them.
 * @param {string} site
 */
function holdsAnotherSite(site) {
  const index = join(site, "index.html");
  return existsSync(index) && !readFileSync(index, "utf8").includes("<title>Battleship</title>");
}

const [bound = "", site = ""] = process.argv.slice(2);
if (holdsAnotherSite(site)) {
  console.error(`${site} has another site's index.html: choose another folder`);
  process.exit(1);
}
for (const [name, content] of await release(bound)) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}
