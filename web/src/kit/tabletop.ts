// What every family's table reads from its session, with the family's own types.

import type { Offer, Table, ZoneView } from "../api/wire";
import { isPick } from "./choosing.svelte";
import { zoneIn } from "./events";
import { labelOf } from "./format";
import { provideSession, Session } from "./session.svelte";
import type { Animator } from "./animator";

export class Tabletop<Board, Event extends { kind: string }, Action, Outlook> {
  readonly session: Session<Board, Event>;

  constructor(table: Table, animator: Animator<Board, Event>) {
    this.session = new Session(table, animator);
    provideSession(this.session as Session);
  }

  get board(): Board {
    return this.session.view.board;
  }

  /** Whether the table shows the position that the choices and the outlook are for. */
  get isLive(): boolean {
    return !this.session.playback.running && this.session.replaying === undefined;
  }

  get outlook(): Outlook | undefined {
    const outlook = this.session.outlook as Outlook | null;
    return (this.isLive && outlook) || undefined;
  }

  get offers(): (Offer & { action: Action })[] {
    const offers = (this.isLive && this.session.position.ask?.choices) || [];
    // The prompt sees to a model's own `choose`.
    return offers.filter((offer) => !isPick(offer)) as (Offer & { action: Action })[];
  }

  /** Whether a choice leads to a `choose` of its own, on which any forecast would depend. */
  asksMore(choice: string): boolean {
    return !!(this.outlook as { asks?: string[] } | undefined)?.asks?.includes(choice);
  }

  /** The only choice there is, unless the player has just undone it or has something to read. */
  get onlyOffer(): (Offer & { action: Action }) | undefined {
    const [only, other] = this.offers;
    const { asking, undone, notice } = this.session;
    return asking && !undone && !notice && !other ? only : undefined;
  }

  /** False if the press was used up by skipping what was being played out, or cannot count now. */
  acceptsPress(): boolean {
    const { playback } = this.session;
    if (playback.running) playback.skip();
    const isChoosing = this.session.position.ask?.choices.some(isPick);
    return this.session.asking && !playback.wasJustSkipped && !isChoosing;
  }

  pile(zone: string, seat: number | null = null): ZoneView | undefined {
    return zoneIn(this.session.view, { zone, seat });
  }

  /** Empty where they are hidden. */
  cardsIn(zone: string, seat: number | null = null): string[] {
    return this.pile(zone, seat)?.cards ?? [];
  }

  /** The chance of each card that the next draw may be, by its name. */
  nextDraw(zone: string, seat: number | null = null): [name: string, chance: number][] {
    const next = this.pile(zone, seat)?.next_draw ?? [];
    return [...new Set(next)].map((card) => [
      labelOf(this.session.game.cards, card).name,
      next.filter((it) => it === card).length / next.length,
    ]);
  }
}
