// The things on this table, and the answers that stand for them.

import type { PickView, PileName } from "../api/wire";
import { exactSpot, zoneSpot } from "../kit/choosing.svelte";

export interface Answer {
  id: string;
  action: PickView;
}

/** Something on the table. A card that is face up has its `kind`, within its zone. */
export interface Thing {
  spot: string;
  name: string;
  kind?: string;
}

export function kindIn(pile: PileName, card: string): string {
  return `${zoneSpot(pile)}:${card}`;
}

/** An answer that names a card by its kind stands for every such card in the zone. */
export function standsFor(answer: Answer, { spot, kind }: Thing): boolean {
  const { place, card } = answer.action;
  const isByKind = !!place && !!card && answer.id === `choose:${card}`;
  return exactSpot(answer) === spot || (isByKind && kindIn(place[0], card) === kind);
}
