// What has been pressed but not confirmed. A reload brings it back, and a new question clears it.

import type { Session } from "./session.svelte";
import { recall, remember } from "./storage";

export class Pressed<Picks extends object> {
  #kept: { at?: string; draft?: Partial<Picks> };

  constructor(
    readonly session: Session,
    readonly table = session.game.ruleset,
  ) {
    this.#kept = $state.raw(recall(this.#key));
  }

  get #key(): string {
    return `pressed.${this.table}`;
  }

  get #here(): string {
    return `${this.session.id}:${this.session.position.question}`;
  }

  get picks(): Partial<Picks> {
    return (this.#kept.at === this.#here && this.#kept.draft) || {};
  }

  set picks(picks: Partial<Picks>) {
    this.session.notice = "";
    this.#kept = { at: this.#here, draft: picks };
    remember(this.#key, this.#kept);
  }
}
