// Undo and Redo.

import type { Version } from "./edits";

const MOST = 200;

export class History {
  past = $state.raw<Version[]>([]);
  future = $state.raw<Version[]>([]);
  #typingIn: string | undefined;

  /** Keys that follow each other in one `box` are undone together. */
  record(before: Version, box?: string): void {
    if (!box || box !== this.#typingIn) this.past = [...this.past.slice(-MOST), before];
    this.future = [];
    this.#typingIn = box;
  }

  /** The version one step away, for which `now` is left. */
  step(way: "past" | "future", now: Version): Version | undefined {
    const [taken, other] = [this[way].at(-1), way === "past" ? "future" : "past"] as const;
    if (!taken) return undefined;
    this[way] = this[way].slice(0, -1);
    this[other] = [...this[other], now];
    this.#typingIn = undefined;
    return taken;
  }
}
