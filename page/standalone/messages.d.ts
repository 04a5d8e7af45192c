// What the page and its workers post to each other.

import type { CatalogueFile } from "../language/catalogue.js";
import type { Effects, JobOutcome, Order } from "../types";

/** A stored document that has not been removed. */
export type SavedDocument = { key: string; text: string };

/** What the game worker can be asked to do. */
export type Command =
  | { type: "order"; order: Order }
  /** Lists every document that this tab has, saved or not. */
  | { type: "list" }
  /** Loads the documents apart from this tab's games, and lists the keys of those that cannot be read. */
  | { type: "check"; documents: SavedDocument[] }
  /** Replaces every stored document. */
  | { type: "replace"; documents: SavedDocument[] };
export type CommandResults = { order: Effects; list: SavedDocument[]; check: string[]; replace: ReplaceOutcome };
/** `stopped` means that the tab has a `StopReason`. */
export type ReplaceOutcome = "replaced" | "failed" | "stopped";

/** The first request brings the engine, and the first in each language brings its catalogue. */
export type GameWorkerRequest = { command: Command; engine?: WebAssembly.Module; catalogue?: CatalogueFile };
export type GameWorkerMessage =
  /** Each request gets one reply, in order. The result is null if the worker has failed. */
  | { type: "reply"; result: CommandResults[Command["type"]] | null }
  /** A backup has replaced the games, in this tab or another. */
  | { type: "restored" }
  | { type: "status"; status: SaveStatus }
  /** Documents have been written, which other tabs must read. */
  | { type: "stored" }
  | { type: "unreadable" };

export type SaveStatus = { state: SaveState; hasUnsaved: boolean };
/** A tab is `paused` while another tab has unsaved changes. A `failing` tab keeps trying to save. */
export type SaveState = "saved" | "failing" | "paused" | StopReason;
/** Why a tab's games no longer match the store. Such a tab saves nothing more. */
export type StopReason = "outdated" | "cleared" | "conflict";

export type JobRequest = { job: string; engine: WebAssembly.Module; catalogue: CatalogueFile };
/** A number is how far the work has got, in percent. */
export type JobReply = JobOutcome | number | null;
