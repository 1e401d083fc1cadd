// The numbers and words that rise from a board.

import type { Playback } from "./playback.svelte";

/** What a float means for the figure beneath it, which sets its colour. */
export type Tone = "harm" | "help" | "ward";

interface Float<Place> {
  at: Place;
  text: string;
  tone: Tone;
}

/** How many earlier floats are kept when another is added. */
const MOST_EARLIER = 6;

export class FloatList<Place> {
  shown = $state.raw<Float<Place>[]>([]);

  /** There is none for a figure that has left, or while the playback is being skipped. */
  add(clock: Playback, at: Place | undefined, text: string, tone: Tone): void {
    if (at === undefined || clock.hurried) return;
    this.shown = [...this.shown.slice(-MOST_EARLIER), { at, text, tone }];
  }
}
