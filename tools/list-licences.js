// Prints the licences of the crates that a package is built from, which must go wherever the build does:
// node tools/list-licences.js PACKAGE TARGET

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Crate As `cargo metadata` describes it.
 * @property {string} name
 * @property {string} version
 * @property {string | null} source Null for the workspace's own.
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string} manifest_path
 */

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const RULE = "-".repeat(80);

/** @param {string[]} words */
function cargo(...words) {
  return execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });
}

/** @param {Crate} crate */
function title(crate) {
  return `${crate.name} v${crate.version}`;
}

/**
 * Other people's crates, without those that only run during the build or the tests.
 * @param {string} name
 * @param {string} target
 */
function cratesIn(name, target) {
  const tree = cargo("tree", "--package", name, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none");
  const used = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", target));
  return packages.filter((crate) => crate.source && used.has(title(crate)));
}

/** @param {Crate} crate */
function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  const entries = readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name));
  return files.map((file) => readFileSync(join(folder, file.name), "utf8").replaceAll("\r", "").trim());
}

const [name = "", target = ""] = process.argv.slice(2);
console.log(readFileSync(new URL("../LICENSE", import.meta.url), "utf8"));
console.log(`${RULE}\nbattleship is built from Rust's standard library (MIT OR Apache-2.0) and these crates.`);
console.log("Their licences follow. Where a crate comes without the text of its own, see its repository.\n");

/** @type {Map<string, string[]>} */
const cratesByText = new Map();
for (const crate of cratesIn(name, target)) {
  console.log(`${title(crate)} (${crate.license}) ${crate.repository ?? ""}`);
  for (const text of licenceTexts(crate)) cratesByText.set(text, [...(cratesByText.get(text) ?? []), title(crate)]);
}
for (const [text, titles] of cratesByText) console.log(`\n${RULE}\n${titles.join("\n")}\n\n${text}`);
