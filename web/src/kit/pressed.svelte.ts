// What has been pressed but not confirmed. A reload brings it back, and a new position clears it.

import type { Session } from "./session.svelte";
import { recall, remember } from "./storage";

export class Pressed<Draft extends object> {
  #kept: { at?: string; draft?: Partial<Draft> };

  constructor(
    readonly session: Session,
    /** A draft for one `question` outlasts the choices that other seats make meanwhile. */
    readonly lasts: "version" | "question",
  ) {
    this.#kept = $state.raw(recall(this.#key));
  }

  get #key(): string {
    return `pressed.${this.session.game.ruleset}`;
  }

  get #here(): string {
    return `${this.session.id}:${this.session.position[this.lasts]}`;
  }

  get draft(): Partial<Draft> {
    return (this.#kept.at === this.#here && this.#kept.draft) || {};
  }

  set draft(draft: Partial<Draft>) {
    this.session.notice = "";
    this.#kept = { at: this.#here, draft };
    remember(this.#key, this.#kept);
  }
}
