// What the server sends. docs/web-api.md describes each field.

export interface Rules {
  name: string;
  summary: string;
  explanation: string[];
  players: number;
  valued: boolean;
  rows: string[];
  columns: string[];
  cells: string[];
  labels: string[];
}

export interface Ship {
  name: string;
  size: number;
  at: string;
  direction: "across" | "down";
  sunk: boolean;
}

export interface Waters {
  marks: string;
  last: string | null;
  ships: Ship[];
  roster: { name: string; size: number; value: number; hits: number }[];
  supplies: string | null;
}

interface Common {
  type: "state";
  you: string;
  opponent: { name: string; level: string | null; connected: boolean; ready: boolean; claim_in: number | null } | null;
  wins: [number, number];
  rematch: string | null;
}

export interface Placing extends Common {
  stage: "placing";
  ready: boolean;
  ships: Ship[];
}

export interface Battle extends Common {
  stage: "playing" | "over";
  sequence: number;
  status: string;
  due: number;
  target: Waters;
  own: Waters | null;
  log_from: number;
  log: { text: string; outcome: string }[];
  can_assist: boolean;
  can_undo: boolean;
  assisted: boolean;
  result: { verdict: "won" | "tied" | "lost"; lines: string[]; times: [string, string] } | null;
}

export interface Invitation {
  url: string;
  qr: string[];
  local_only: boolean;
}

export interface Welcome {
  type: "welcome";
  rules: Rules;
  invitation: Invitation | null;
}

export interface Hint {
  type: "hint";
  shots: number;
  odds: number[][];
  best: string[];
  exact: boolean;
  words: string;
}

export interface Refused {
  type: "refused";
  code: string;
  message: string;
}

export type Message = Welcome | Placing | Battle | Hint | Refused | { type: "rematch"; id: string } | { type: "pong" };

/** Gives false if there is no connection to send on. */
export type Send = (request: { type: string; [field: string]: unknown }) => boolean;

export interface Lobby {
  you: string | null;
  rules: { name: string; summary: string; players: number }[];
  levels: { name: string; summary: string }[];
  default_level: string;
}

export interface About {
  you: string | null;
  seated: boolean;
  open: boolean;
  over: boolean;
  pairing: string;
  rules: Rules;
}

export interface Listed {
  id: string;
  rules: string;
  pairing: string;
  result: string;
  origin: string;
  started: string | null;
  ended: string | null;
}

export interface Table {
  title: string;
  headings: string[];
  rows: string[][];
}

export interface Reviewed {
  name: string;
  verdicts: { title: string; figure: string; words: string }[];
  progress: number[];
  costliest: number[];
  shots: {
    number: number;
    cell: string;
    outcome: string;
    best: string;
    grade: string;
    comment: string;
    heat: number[][];
  }[];
}

export interface Review {
  result: string;
  rules: Rules;
  players: Reviewed[];
}
