// Choosing files, and reading them as text.

import { t } from "../language/words.js";
import { button, el } from "./dom.js";

/** A file that cannot be used. The message says why, in a whole sentence. */
export class FileError extends Error {}

/**
 * A button that opens the browser's file chooser.
 * @param {string} text
 * @param {(files: File[]) => void} onChoose
 * @param {{ name: string, multiple?: boolean }} attributes For the hidden input.
 */
export function fileButton(text, onChoose, attributes) {
  const input = el("input", { type: "file", hidden: true, change, ...attributes });
  function change() {
    const files = [...(input.files ?? [])];
    input.value = ""; // Otherwise choosing the same file again fires no event.
    if (files.length > 0) onChoose(files);
  }
  const opener = button(text, () => input.click());
  return el("span", { class: "file-button" }, opener, input);
}

/** @param {Blob} file */
export async function readBytes(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new FileError(t("upload-unreadable"));
  }
}

/** @param {Uint8Array} bytes */
function encodingOf([first, second]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

/**
 * A file's text. The file must be UTF-8, or UTF-16 with a byte order mark.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = await readBytes(file);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new FileError(t("upload-not-unicode"));
  }
}

/**
 * The first characters of a file of any kind or size, from which its format can be told.
 * @param {Blob} file
 */
export async function readStart(file) {
  const bytes = await readBytes(file.slice(0, 256));
  return new TextDecoder(encodingOf(bytes)).decode(bytes).trimStart();
}
