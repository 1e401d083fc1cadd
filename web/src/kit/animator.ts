// How a family's table acts its events out.

import type { View } from "../api/wire";
import type { NarratedEvent } from "./events";
import type { Playback } from "./playback.svelte";

export interface Animator<Board, Event extends { kind: string }> {
  /** The board before set-up. Without one, set-up is not acted out. */
  readonly empty?: Board;
  /** Shows one event and changes `view` to match. Gives the milliseconds to wait before the next. */
  perform(event: NarratedEvent<Event>, view: View<Board>, playback: Playback): Promise<number>;
  /** Clears what the last events left on show. */
  settle(): void;
}
