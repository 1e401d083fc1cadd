// Quiet sounds, made on the spot from tones and noise.

import { settings } from "./settings.svelte";

/** One burst: when it starts and how long it lasts in seconds, its pitch, and how loud it is. */
type Note = [kind: "tone" | "noise", start: number, length: number, hertz: number, gain: number];

const SOUNDS = {
  dice: [
    ["noise", 0, 0.03, 2400, 0.25],
    ["noise", 0.07, 0.03, 1900, 0.2],
    ["noise", 0.16, 0.04, 2200, 0.14],
  ],
  handful: [
    ["noise", 0.24, 0.03, 2400, 0.26],
    ["noise", 0.3, 0.03, 1700, 0.24],
    ["noise", 0.35, 0.03, 2800, 0.22],
    ["noise", 0.43, 0.04, 2000, 0.22],
    ["noise", 0.52, 0.03, 2500, 0.17],
    ["noise", 0.59, 0.03, 1800, 0.14],
    ["noise", 0.69, 0.03, 2300, 0.1],
    ["noise", 0.8, 0.04, 2100, 0.06],
  ],
  card: [["noise", 0, 0.12, 4200, 0.1]],
  step: [["noise", 0, 0.05, 700, 0.3]],
  hit: [
    ["noise", 0, 0.09, 900, 0.3],
    ["tone", 0, 0.16, 95, 0.22],
  ],
  fall: [
    ["tone", 0, 0.3, 110, 0.14],
    ["tone", 0.12, 0.4, 73, 0.16],
  ],
  heal: [
    ["tone", 0, 0.25, 659, 0.04],
    ["tone", 0.09, 0.35, 988, 0.04],
  ],
  turn: [
    ["tone", 0, 0.2, 392, 0.04],
    ["tone", 0.11, 0.3, 523, 0.04],
  ],
  win: [
    ["tone", 0, 0.5, 392, 0.07],
    ["tone", 0.16, 0.5, 494, 0.07],
    ["tone", 0.32, 0.9, 587, 0.07],
  ],
  loss: [
    ["tone", 0, 0.6, 220, 0.08],
    ["tone", 0.3, 1, 156, 0.09],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

function tone(context: AudioContext, hertz: number, into: AudioNode): AudioScheduledSourceNode {
  const source = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  source.connect(into);
  return source;
}

function noise(context: AudioContext, hertz: number, into: AudioNode): AudioScheduledSourceNode {
  const buffer = context.createBuffer(1, context.sampleRate / 5, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: 2 });
  source.connect(filter).connect(into);
  return source;
}

/** A phone suspends sound when its screen locks, and lets only a press bring it back. */
export function wakeSound(): void {
  if (audio && audio.state !== "running") audio.resume().catch(() => undefined);
}

export function play(sound: Sound): void {
  if (!settings.current.sound) return;
  // While it is suspended, sounds must not pile up.
  if (audio && audio.state !== "running") return wakeSound();
  audio ??= new AudioContext();
  for (const [kind, start, length, hertz, gain] of SOUNDS[sound]) {
    const from = audio.currentTime + start;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(gain, from).exponentialRampToValueAtTime(0.001, from + length);
    volume.connect(audio.destination);
    const source = { tone, noise }[kind](audio, hertz, volume);
    source.start(from);
    source.stop(from + length);
  }
}
