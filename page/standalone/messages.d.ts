// What the page and its workers post to each other.

import type { Effects, Insight, Order } from "../types";

/** The first request brings the engine. */
export type KeeperRequest = { order: Order; engine?: WebAssembly.Module };
/** A worker that has failed answers null. */
export type KeeperReply = { effects: Effects; hasStored: boolean; troubles: Trouble[] };
export type Trouble = "unstored" | "outdated" | "unreadable" | "cleared";

export type ThinkerRequest = { thought: string; engine: WebAssembly.Module };
/** A number is how far the work has got, in percent. */
export type ThinkerReply = Insight | number | null;
