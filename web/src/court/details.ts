// What inspecting a piece, a tile or a deck shows.

import type { Label, ZoneView } from "../api/wire";
import { counted, labelOf, listed, percent, sum, tenths } from "../kit/format";
import type { Details } from "../kit/inspection.svelte";
import type { Court, Figure } from "./court.svelte";
import type { CardInfo, Tile } from "./wire";
import { intentDetails } from "./words";

function textOf({ about, rules }: Label): string[] {
  return about ? [about, ...rules] : rules;
}

export function pieceDetails(court: Court, piece: Figure): Details {
  const { speed, ranged, falloff, taunts, abilities } = piece.info;
  const traits = [`Speed ${speed}.`];
  if (piece.side === "enemy" && !ranged) traits.push("Melee.");
  if (ranged) traits.push(`Ranged, with ${falloff || "no"} damage lost for each tile between.`);
  if (taunts) traits.push("Enemies prefer it to others that are as near.");
  const statuses = piece.statuses.map(({ id, amount }) => {
    const label = labelOf(court.session.game.statuses, id);
    return { heading: `${label.name} ${amount}`, lines: textOf(label) };
  });
  const intent = court.plan.forecast.find(({ enemy }) => enemy === piece.id);
  return {
    title: piece.name,
    emblem: piece.label.emblem,
    flavour: piece.label.flavour,
    subtitle: `${piece.hp} of ${piece.full_hp} HP, on ${piece.tile}`,
    sections: [
      { lines: [...textOf(piece.label), traits.join(" ")] },
      ...abilities.map((ability) => ({ heading: ability.name, lines: textOf(ability) })),
      ...statuses,
      { heading: "If nothing else moves", lines: intentDetails(court, intent) },
    ],
  };
}

export function tileDetails(court: Court, tile: Tile): Details | undefined {
  const pieces = court.piecesOn(tile);
  const piece = pieces.find(({ id }) => id === court.plan.member?.id) ?? pieces[0];
  if (piece) return pieceDetails(court, piece);
  if (court.session.view.board.walls.includes(tile)) {
    const lines = ["It blocks steps and sight. A piece can pass diagonally between two walls."];
    return { title: `Wall on ${tile}`, emblem: "stone-wall", sections: [{ lines }] };
  }
  const threats = court.threatsTo(tile).map((id) => court.name(id));
  if (threats.length === 0) return undefined;
  const lines = [`A member alone here would be attacked by ${listed(threats)}.`];
  return { title: `${tile} is threatened`, emblem: "crossed-swords", sections: [{ lines }] };
}

/** A member's deck, and its flipped cards. */
export interface Deck {
  label: Label;
  pile: ZoneView;
  flipped: CardInfo[];
  /** What the next flip picks from. */
  next: CardInfo[];
}

export function deckOf(court: Court, { info }: Figure): Deck | undefined {
  const [pile, open] = [info.deck, info.flipped].map((zone) =>
    zone === null ? undefined : court.pile(zone),
  );
  if (!pile || !open) return undefined;
  const cards = (ids: string[] | null): CardInfo[] => (ids ?? []).map((id) => court.card(id));
  const label = labelOf(court.session.game.zones, pile.zone);
  return { label, pile, flipped: cards(open.cards), next: cards(pile.next_draw) };
}

export function nextFlip({ next, pile }: Deck): string {
  if (next.length === 0) return `${counted(pile.count, "card")} left`;
  const mean = tenths(sum(next.map(({ value }) => value)) / next.length);
  const lead = pile.count === 0 ? "Reshuffles" : `${pile.count} left`;
  const distinct = new Set(next.map(({ id }) => id)).size === next.length;
  return `${lead} · ${distinct ? `${percent(1 / next.length)} each · ` : ""}average ${mean}`;
}

export function deckDetails(deck: Deck): Details {
  const ranks = (cards: CardInfo[]): string[] =>
    cards.length > 0 ? [cards.map(({ rank }) => rank).join(" · ")] : [];
  const next = deck.next.toSorted((one, other) => one.value - other.value);
  const atLeast = [...new Set(next.map(({ value }) => value))].map((least): [string, number] => {
    const chance = next.filter(({ value }) => value >= least).length / next.length;
    return [`${least}+`, chance];
  });
  return {
    title: deck.label.name,
    emblem: deck.label.emblem,
    subtitle: nextFlip(deck),
    odds: { heading: "Odds of at least", bars: atLeast },
    sections: [
      { heading: "The next flip is one of", lines: ranks(next) },
      { heading: "Flipped, in order", lines: ranks(deck.flipped) },
    ],
  };
}
