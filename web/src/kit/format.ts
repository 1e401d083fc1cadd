// Numbers and lists in words.

import type { GameInfo, Label, PlainValue } from "../api/wire";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Never 0% or 100% unless it is so. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "under 1%";
  if (whole === 100 && chance < 1) return "over 99%";
  return `${whole}%`;
}

export function span(least: number, most: number): string {
  return least === most ? `${least}` : `${least}–${most}`;
}

export function tenths(number: number): string {
  return String(Math.round(number * 10) / 10);
}

export function listed(words: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(words);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The label with this id. An id always has one, so the stand-in only satisfies the types. */
export function labelOf(labels: Label[], id: string): Label {
  const found = labels.find((label) => label.id === id);
  return found ?? { id, name: id, emblem: null, about: "", ours: false, rules: [] };
}

/** A die's six faces, with like neighbours joined: "1–2 · 1 energy". */
export function faceTable(faces: string[]): string[] {
  return faces.flatMap((face, nth) => {
    if (faces[nth - 1] === face) return [];
    const next = faces.findIndex((other, at) => at > nth && other !== face);
    const last = next < 0 ? faces.length : next;
    return [`${last > nth + 1 ? `${nth + 1}–${last}` : last} · ${face}`];
  });
}

/** Each number of players that a game allows. */
export function partySizes({ min_players, max_players }: GameInfo): number[] {
  return Array.from({ length: max_players - min_players + 1 }, (_, nth) => min_players + nth);
}

/** Lets each long word break in its middle, with a hyphen, if it does not fit on a line. */
export function hyphenated(name: string): string {
  return name.replace(/[A-Za-z]{10,}/g, (word) => {
    const half = Math.floor(word.length / 2);
    return `${word.slice(0, half)}\u00ad${word.slice(half)}`;
  });
}

export function inWords(value: PlainValue): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "none").replaceAll("_", " ");
}
