// A model's own `choose`, at any table: what is on offer, what is planned, and what it would lead to.

import type { Offer, PickPreview, PickView, PileName } from "../api/wire";
import { effectWords } from "./changes";
import { percent, span } from "./format";
import { input } from "./input.svelte";
import { Pressed } from "./pressed.svelte";
import type { Session } from "./session.svelte";
import { settings } from "./settings.svelte";

export interface Pick extends Offer {
  action: PickView & { kind: "choose" };
}

export function isPick(offer: Offer): offer is Pick {
  return (offer.action as { kind: string }).kind === "choose";
}

/** The figure, the tile or the card on the table that stands for it, if there may be one. */
export function spotOf({ action: { figure, card, value } }: Pick): string | undefined {
  return figure ?? card ?? (typeof value === "string" ? value : undefined);
}

export function zoneSpot({ zone, seat }: PileName): string {
  return seat === null ? zone : `${zone}-${seat}`;
}

export function cardSpot(pile: PileName, position: number): string {
  return `${zoneSpot(pile)}:${position}`;
}

/** Its spot at a table that has one for every card, zone, player and option. */
export function exactSpot({ id, action }: { id: string; action: PickView }): string {
  return action.place
    ? cardSpot(...action.place)
    : id.replace("choose:", action.option ? "option:" : "");
}

export class Choosing {
  readonly #session: Session;
  readonly #pressed: Pressed<{ pick: string }>;
  /** The id of the one under the mouse or the keyboard's focus. */
  pointed = $state<string>();
  #uncovered = $state("");

  constructor(session: Session) {
    this.#session = session;
    this.#pressed = new Pressed(session, "choose");
  }

  /** One seat's at a time: the first, whose question the prompt gives. */
  get picks(): Pick[] {
    const open = this.#session.position.ask?.choices.filter(({ edit }) => !edit) ?? [];
    return open.filter(({ seat }) => seat === open[0]?.seat).filter(isPick);
  }

  /** Several people share the screen, and these cards have yet to be asked for. */
  get isCovered(): boolean {
    const { seats, question } = this.#session.position;
    const isHand = this.picks.some(({ action }) => action.card && action.place?.[0].seat);
    const isShared = settings.current.covered && seats.length > 1;
    return isHand && isShared && this.#uncovered !== `${question}:${this.picks[0]?.seat}`;
  }

  uncover(): void {
    this.#uncovered = `${this.#session.position.question}:${this.picks[0]?.seat}`;
  }

  /** The one that waits to be confirmed. */
  get planned(): Pick | undefined {
    return this.picks.find(({ id }) => id === this.#pressed.picks.pick);
  }

  get shown(): Pick | undefined {
    const pointed = input.by === "touch" ? undefined : this.pointed;
    return this.planned ?? this.picks.find(({ id }) => id === pointed);
  }

  previewOf(pick: Pick | undefined): PickPreview | undefined {
    const outlook = this.#session.outlook as { picks?: Record<string, PickPreview> } | null;
    return pick && outlook?.picks?.[pick.id];
  }

  /** What the one on show would lead to, or else what has been picked so far. */
  get detail(): string {
    const { shown } = this;
    const picked = this.#session.position.ask?.picked;
    if (this.isCovered) return "";
    if (!shown) return picked ? `So far: ${picked.join(", ")}.` : "";
    return this.detailAfter(`${shown.label}.`);
  }

  /** Some words for the one on show, and then what it would lead to. */
  detailAfter(words: string): string {
    const preview = this.previewOf(this.shown);
    if (!preview) return words;
    const { effects, numbers, loses, exact, sealed } = preview;
    const changes = numbers.map(({ name, least, most }) => {
      if (least >= 0) return `${name} +${span(least, most)}.`;
      return most <= 0 ? `${name} −${span(-most, -least)}.` : `${name} −${-least} to +${most}.`;
    });
    return [
      words,
      loses === 1 ? "This loses." : loses > 0 ? `${percent(loses)} to lose by it.` : "",
      ...effects.map((effect) => effectWords(this.#session, effect)),
      ...changes,
      exact ? "" : "(Estimated.)",
      sealed ? "It cannot be undone." : "",
    ].join(" ");
  }

  /** Whether it only leads to a further part of the same choice. */
  leadsOn(pick: Pick): boolean {
    return !!this.previewOf(pick)?.next;
  }

  /** Plans it, or confirms it if it was planned. One that has been seen and can be undone needs no confirming. */
  take(pick: Pick): void {
    if (!this.#session.asking || this.#session.playback.wasJustSkipped) return;
    const preview = this.previewOf(pick);
    const isSafe = input.by !== "touch" && preview?.sealed === false && preview.loses === 0;
    if (isSafe || this.leadsOn(pick) || pick.id === this.planned?.id) {
      this.pointed = undefined;
      this.#pressed.picks = {};
      void this.#session.choose(pick.id);
    } else {
      this.#pressed.picks = { pick: pick.id };
    }
  }

  cancel(): void {
    this.#pressed.picks = {};
  }
}
