// The clock that events are played out by, with its speed and its skip.

import { settings } from "./settings.svelte";
import { play, type Sound } from "./sound";

export class Playback {
  running = $state(false);
  #skipped = false;
  #skippedAt = -Infinity;
  #wake: (() => void) | undefined;

  /** True when nothing is being shown any more, so that effects need not be made. */
  get hurried(): boolean {
    return this.#skipped || settings.pace === 0;
  }

  /** The second press of a double click on Skip should not fall on what takes its place. */
  get wasJustSkipped(): boolean {
    return performance.now() - this.#skippedAt < 400;
  }

  /** Performs each in turn. `perform` gives the milliseconds to wait before the next. */
  async run<T>(items: T[], perform: (item: T) => Promise<number>): Promise<void> {
    this.running = true;
    this.#skipped = false;
    try {
      let wait = 0;
      for (const item of items) {
        await this.pause(wait);
        wait = await perform(item);
      }
    } finally {
      this.running = false;
    }
  }

  /** Waits this many milliseconds at normal speed. */
  pause(milliseconds: number): Promise<void> {
    if (this.hurried || milliseconds === 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds * settings.pace);
    });
  }

  sound(sound: Sound): void {
    if (!this.hurried) play(sound);
  }

  skip(): void {
    if (this.running) this.#skippedAt = performance.now();
    this.#skipped = true;
    this.#wake?.();
  }
}
