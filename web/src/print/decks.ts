// Which cards are printed, and what is on their backs.

import type { Component, ComponentGroup, GameInfo } from "../api/wire";
import { labelOf } from "../kit/format";

export interface Back {
  name: string;
  emblem: string;
  hue: number;
}

export interface Deck {
  back: Back;
  /** Each is told from all others by its key. */
  cards: { key: string; item: Component }[];
}

/** Hues that are this far apart never come round to each other. */
const GOLDEN_ANGLE = 137.5;

export function decksOf(game: GameInfo, groups: ComponentGroup[]): Deck[] {
  const decks: Deck[] = [];
  for (const group of groups.filter(({ make }) => make === "cards")) {
    for (const item of group.items) {
      const name = item.deck ? labelOf(game.zones, item.deck).name : group.name;
      const back = {
        name,
        emblem: group.back ?? "card-random",
        hue: 70 + GOLDEN_ANGLE * decks.length,
      };
      if (decks.every((it) => it.back.name !== name)) decks.push({ back, cards: [] });
      const key = JSON.stringify([name, item.section, item.id]);
      decks.find((it) => it.back.name === name)?.cards.push({ key, item });
    }
  }
  return decks;
}

/** With `oneBack`, for decks that are shuffled together, they all have the game's. */
export function chosenOf(decks: Deck[], left: ReadonlySet<string>, oneBack?: GameInfo): Deck[] {
  const common = oneBack && {
    name: oneBack.name,
    emblem: oneBack.emblem ?? "card-random",
    hue: 70,
  };
  const kept = decks.map(({ back, cards }) => ({
    back,
    cards: cards.filter(({ key }) => !left.has(key)),
  }));
  const joined = common ? [{ back: common, cards: kept.flatMap(({ cards }) => cards) }] : kept;
  return joined.filter(({ cards }) => cards.length > 0);
}
