// The game's sounds, made from tones and noise.

import { t } from "../language/words.js";
import { el } from "../ui/dom.js";
import { readLocal, writeLocal } from "../ui/local-storage.js";

/** @typedef {"miss" | "hit" | "sunk" | "turn" | "won" | "lost"} Sound */
/**
 * One part of a sound, which glides between two pitches as it fades. For noise, the pitch is the filter's cutoff.
 * @typedef {{ wave: OscillatorType | "noise", from: number, to?: number, seconds: number, gain: number, after?: number }} Part
 */

const MUTED = "muted";
const SILENCE = 0.0001;
const ATTACK_SECONDS = 0.01;
/** A sound that has waited longer than this for the audio to resume is dropped. */
const STALE_MS = 500;

/** @type {(pitches: number[]) => Part[]} */
const tune = (pitches) =>
  pitches.map((from, index) => ({ wave: "triangle", from, seconds: 0.5, gain: 0.12, after: 0.5 + index * 0.15 }));

/** @type {Record<Sound, Part[]>} */
const PARTS = {
  miss: [
    { wave: "sine", from: 520, to: 180, seconds: 0.12, gain: 0.1 },
    { wave: "noise", from: 3500, to: 700, seconds: 0.35, gain: 0.1, after: 0.03 },
  ],
  hit: [
    { wave: "noise", from: 1800, to: 120, seconds: 0.5, gain: 0.4 },
    { wave: "triangle", from: 170, to: 50, seconds: 0.35, gain: 0.35 },
  ],
  sunk: [
    { wave: "noise", from: 2200, to: 70, seconds: 1.2, gain: 0.45 },
    { wave: "triangle", from: 150, to: 35, seconds: 0.7, gain: 0.35 },
    { wave: "sawtooth", from: 220, to: 70, seconds: 1, gain: 0.05, after: 0.25 },
  ],
  turn: [{ wave: "sine", from: 1320, seconds: 0.7, gain: 0.07 }],
  won: tune([392, 523, 659, 784]),
  lost: tune([330, 294, 247, 196]),
};

/** @type {AudioContext | undefined} */
let context;
let isMuted = readLocal(MUTED, false);

/**
 * @param {AudioContext} audio
 * @param {Part} part
 * @returns {{ source: AudioScheduledSourceNode, output: AudioNode, pitch: AudioParam }}
 */
function createSource(audio, { wave, seconds }) {
  if (wave !== "noise") {
    const source = new OscillatorNode(audio, { type: wave });
    return { source, output: source, pitch: source.frequency };
  }
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "lowpass" });
  return { source, output: source.connect(filter), pitch: filter.frequency };
}

/**
 * @param {Sound} sound
 * @param {number} delay In milliseconds.
 */
export async function playSound(sound, delay = 0) {
  if (isMuted || !context) return;
  const asked = performance.now();
  if (context.state !== "running") await resume();
  if (context.state === "running" && performance.now() - asked < STALE_MS) schedule(context, sound, delay);
}

/**
 * @param {AudioContext} audio
 * @param {Sound} sound
 * @param {number} delay In milliseconds.
 */
function schedule(audio, sound, delay) {
  for (const part of PARTS[sound]) {
    const start = audio.currentTime + delay / 1000 + (part.after ?? 0);
    const end = start + part.seconds;
    const { source, output, pitch } = createSource(audio, part);
    const fader = new GainNode(audio);
    pitch.setValueAtTime(part.from, start).exponentialRampToValueAtTime(part.to ?? part.from, end);
    fader.gain.setValueAtTime(SILENCE, start).exponentialRampToValueAtTime(part.gain, start + ATTACK_SECONDS);
    fader.gain.exponentialRampToValueAtTime(SILENCE, end);
    output.connect(fader).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

/** A context starts "suspended". iOS makes it "interrupted" after a call, a locked screen or a visit to another app. */
async function resume() {
  if (context?.state !== "running") await context?.resume().catch(() => {}); // The next touch tries again.
}

/** A browser lets a page make sound only once it has been touched. */
function startAudio() {
  if (isMuted || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  resume();
}

export function soundSwitch() {
  const element = el("button", { type: "button", class: "quiet sound", click: toggle });
  function draw() {
    element.textContent = isMuted ? t("button-sound-off") : t("button-sound-on");
  }
  function toggle() {
    isMuted = !isMuted;
    writeLocal(MUTED, isMuted);
    draw();
  }
  addEventListener("click", startAudio);
  addEventListener("keyup", startAudio);
  draw();
  return element;
}
