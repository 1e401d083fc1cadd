// The engine's own events, and how each changes the view that is on show.

import type { EngineEvent, PileName, View, Narration, ZoneView } from "../api/wire";

/** An event of the engine or of a ruleset, with its words. */
export type NarratedEvent<Event extends { kind: string }> = Narration &
  (EngineEvent | Event) & { moment?: number };

export function zoneIn(view: View<unknown>, { zone, seat }: PileName): ZoneView | undefined {
  return view.zones.find((pile) => pile.zone === zone && pile.seat === seat);
}

function without(cards: string[] | null, card: string | null): string[] | null {
  const index = card === null ? -1 : (cards?.indexOf(card) ?? -1);
  return cards && index >= 0 ? cards.toSpliced(index, 1) : null;
}

function moveCard(from?: ZoneView, to?: ZoneView, card: string | null = null): void {
  if (!from || !to) return;
  from.count -= 1;
  from.cards = without(from.cards, card);
  from.next_draw = without(from.next_draw, card);
  to.count += 1;
  to.cards = to.cards && card !== null ? [...to.cards, card] : null;
}

/** Keeps the view in step while events are played out. The server's own view replaces it afterwards. */
export function follow(view: View<unknown>, narrated: Narration & { kind: string }): void {
  const event = narrated as EngineEvent;
  switch (event.kind) {
    case "round":
      view.round = event.round;
      break;
    case "phase":
      view.phase = event.name;
      break;
    case "card_moved":
      moveCard(zoneIn(view, event.from), zoneIn(view, event.to), event.card);
      break;
    case "reshuffled": {
      const from = zoneIn(view, event.from);
      const to = zoneIn(view, event.to);
      if (!from || !to) break;
      Object.assign(to, { count: from.count, cards: from.cards, next_draw: from.cards });
      Object.assign(from, { count: 0, cards: from.cards && [] });
      break;
    }
    case "status": {
      const figure = view.figures.find(({ id }) => id === event.figure);
      if (!figure) break;
      figure.statuses = figure.statuses.filter(({ id }) => id !== event.status);
      if (event.amount > 0) figure.statuses.push({ id: event.status, amount: event.amount });
      break;
    }
    case "attribute": {
      const { id, seat, figure, place, value } = event;
      const held = view.attributes?.find(
        (it) => it.id === id && it.seat === seat && it.figure === figure && it.place === place,
      );
      if (held) held.value = value;
      break;
    }
    case "counter": {
      const counter = view.counters.find(({ id }) => id === event.counter);
      if (counter) counter.amount = event.value;
      break;
    }
  }
}
