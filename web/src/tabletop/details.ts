// All that can be read of a card, a zone, a place or a figure, and the log with its runs of cards joined.

import type { AttributeView, ClueView, FigureView, Label, ZoneView } from "../api/wire";
import type { NarratedEvent } from "../kit/events";
import { counted, inWords, labelOf, listed } from "../kit/format";
import type { Details } from "../kit/inspection.svelte";
import type { Lying, Scene } from "./scene.svelte";
import { zoneSpot } from "../kit/choosing.svelte";
import type { TabletopEvent } from "./wire";

export function heldWords(scene: Scene, { id, value }: AttributeView): string {
  const { name } = scene.attribute(id);
  return value === true ? name : `${name} ${inWords(value)}`;
}

/** What a card is, and what it is not wherever that is still news. */
export function liveClues(clues: ClueView[]): ClueView[] {
  const isSettled = (id: string): boolean => clues.some((it) => it.holds && it.attribute === id);
  return clues.filter(({ holds, attribute }) => holds || !isSettled(attribute));
}

export function clueWords(clues: ClueView[]): string {
  const words = liveClues(clues).map(({ value, holds }) => (holds ? "" : "not ") + inWords(value));
  return words.join(", ");
}

export function cardName(scene: Scene, { card, position }: Lying): string {
  return card ? labelOf(scene.session.game.cards, card).name : `Face-down card ${position}`;
}

export function cardDetails(scene: Scene, lying: Lying): Details {
  const label = lying.card ? labelOf(scene.session.game.cards, lying.card) : undefined;
  const [told, look] = [clueWords(lying.clues), scene.catalog.cards[lying.card ?? ""]];
  return {
    title: cardName(scene, lying),
    emblem: label?.emblem,
    flavour: label?.flavour,
    sections: [
      { lines: look ? [look.marks.join(" "), ...look.lines] : [] },
      { heading: "Clues have told", lines: told ? [told] : [] },
    ],
  };
}

export function zoneName({ session }: Scene, { zone, seat }: ZoneView): string {
  const { name } = labelOf(session.game.zones, zone);
  return seat ? `${session.room.playerOf(seat)}: ${name}` : name;
}

export function zoneDetails(scene: Scene, pile: ZoneView): Details {
  const { emblem, about } = labelOf(scene.session.game.zones, pile.zone);
  const isUp = scene.lookOf(pile).faces !== "down";
  const shown = scene.lyingIn(pile).flatMap((it) => (it.card ? cardName(scene, it) : []));
  const bars = scene.isCovered ? [] : scene.nextDraw(pile.zone, pile.seat);
  return {
    title: zoneName(scene, pile),
    subtitle: counted(pile.count, "card"),
    emblem,
    sections: [
      { lines: about ? [about] : [] },
      {
        heading: isUp ? "From the top" : "Known to be here",
        lines: shown.length > 0 ? [shown.reverse().join(", ")] : [],
      },
    ],
    odds: bars.length > 0 ? { heading: "The next card", bars } : undefined,
  };
}

function explained(scene: Scene, held: AttributeView[]): string[] {
  return held.map((it) => `${heldWords(scene, it)}. ${scene.attribute(it.id).about}`);
}

/** The names of the cards that lie at a place. */
export function cardsAt(scene: Scene, place: string): string[] {
  const all = scene.zonesAt(place).flatMap((pile) => scene.lyingIn(pile));
  return all.map((it) => (it.card ? cardName(scene, it) : "A face-down card"));
}

/** A grid's cell that has no name of its own goes by the tile that lies there. */
export function placeName(scene: Scene, { id, name }: Label): string {
  const [first] = scene.catalog.is_grid && name.toLowerCase() === id ? scene.zonesAt(id) : [];
  const top = first && scene.lyingIn(first).at(-1);
  return top?.card ? cardName(scene, top) : name;
}

export function placeDetails(scene: Scene, { id, name, emblem, flavour, about }: Label): Details {
  const { places, links } = scene.catalog;
  const ends = links.map((link) => link.map((nth) => places[nth]?.label));
  const near = ends.flatMap((pair) =>
    pair.some((it) => it?.id === id)
      ? pair.flatMap((it) => (it && it.id !== id ? it.name : []))
      : [],
  );
  const held = scene.attributesWhere((it) => it.place === id && it.value !== 0);
  return {
    title: name,
    emblem,
    flavour,
    sections: [
      { lines: [...(about ? [about] : []), ...explained(scene, held)] },
      { heading: "Lying here", lines: cardsAt(scene, id) },
      { heading: "Linked to", lines: near.length > 0 ? [listed(near)] : [] },
    ],
  };
}

export function figureDetails(scene: Scene, { id, kind, name, statuses }: FigureView): Details {
  const { game } = scene.session;
  const { emblem, flavour, about, rules } = labelOf(game.figures, kind);
  const held = statuses.map((it) => `${labelOf(game.statuses, it.id).name} ${it.amount}`);
  const own = scene.attributesWhere((it) => it.figure === id);
  const lines = [...(about ? [about] : []), ...rules, ...explained(scene, own), ...held];
  return { title: name, emblem, flavour, sections: [{ lines }] };
}

type Event = NarratedEvent<TabletopEvent>;

/** Three or more cards that go the same way make one line, with each card under its Why? */
export function joinedLog({ session }: Scene, log: Event[]): Event[] {
  const wayOf = (event?: Event): string | undefined =>
    event?.kind === "card_moved" ? `${zoneSpot(event.from)} ${zoneSpot(event.to)}` : undefined;
  const runs: Event[][] = [];
  for (const event of log) {
    const run = runs.at(-1);
    if (run && wayOf(event) && wayOf(run[0]) === wayOf(event)) run.push(event);
    else runs.push([event]);
  }
  return runs.flatMap((run) => {
    const last = run.at(-1);
    if (run.length < 3 || last?.kind !== "card_moved") return run;
    const [from, to] = [last.from, last.to].map(
      ({ zone, seat }) =>
        (seat ? `player ${seat}'s ` : "") + labelOf(session.game.zones, zone).name,
    );
    const text = `${run.length} cards go from ${from} to ${to}.`;
    return [{ ...last, text, why: run.map((it) => it.text), minor: false }];
  });
}
