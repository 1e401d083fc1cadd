// What is printed in a climb's box, looked up by id.

import type { GameInfo, Label } from "../api/wire";
import { labelOf } from "../kit/format";
import type { CardInfo, Face, LetheCatalog } from "./wire";

/** A card with its name and emblem. */
export interface NamedCard extends CardInfo, Label {}

const SORTS = {
  energy: "Energy",
  ability: "Ability",
  summon: "Summon",
  trick: "Trick",
  potion: "Potion",
  equipment: "Equipment",
  enemy: "Enemy",
  other: "Card",
};

const BLANK: CardInfo = {
  sort: "enemy",
  family: "basic",
  letter: null,
  faces: [],
  buy: null,
  supply: 0,
  cost: 0,
  lines: [],
  traits: [],
  summons: null,
  statuses: [],
};

export class Box {
  readonly catalog: LetheCatalog;

  constructor(readonly game: GameInfo) {
    this.catalog = game.catalog as LetheCatalog;
  }

  card(id: string): NamedCard {
    return { ...labelOf(this.game.cards, id), ...(this.catalog.cards[id] ?? BLANK) };
  }

  status(id: string): Label {
    return labelOf(this.game.statuses, id);
  }

  /** All that a status does. */
  statusText(id: string): string {
    const { about, rules } = this.status(id);
    const text = [about, ...(this.catalog.statuses[id] ?? []), ...rules].join(" ").trim();
    return text || "It does nothing by itself, but other rules may count it.";
  }
}

/** "Ability · use 2" */
export function sortWords({ sort, cost }: NamedCard): string {
  if (!["ability", "summon", "trick"].includes(sort)) return SORTS[sort];
  return `${SORTS[sort]} · ${cost === 0 ? "free" : `${cost} energy`}`;
}

export function faceWords(card: NamedCard, face: Face): string {
  if (face.kind === "energy") return `${face.energy} energy`;
  return face.kind === "plain" ? card.name : `${card.name}, boosted`;
}
