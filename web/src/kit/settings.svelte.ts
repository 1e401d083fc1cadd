// The player's own preferences.

import { recall, remember } from "./storage";

/** How long things take, as a multiple of the normal time. */
export const SPEEDS = { Slow: 1.7, Normal: 1, Fast: 0.45, Instant: 0 };

interface Preferences {
  speed: keyof typeof SPEEDS;
  sound: boolean;
  threats: boolean;
  /** Several people share the screen, so a hand is covered until its owner asks for it. */
  covered: boolean;
  /** The tips that have been read and put away. */
  tipsSeen: string[];
  /** The families whose guide to a first round has been followed or skipped. */
  guided: string[];
}

class Settings {
  current = $state.raw<Preferences>({
    speed: "Normal",
    sound: true,
    threats: true,
    covered: false,
    tipsSeen: [],
    guided: [],
    ...recall<Preferences>("settings"),
  });

  get pace(): number {
    return SPEEDS[this.current.speed];
  }

  change(changes: Partial<Preferences>): void {
    this.current = { ...this.current, ...changes };
    remember("settings", this.current);
  }
}

export const settings = new Settings();
