// What inspecting a figure, a hex, a card or a deck shows.

import { effectWords } from "../kit/changes";
import { counted, labelOf } from "../kit/format";
import type { Details } from "../kit/inspection.svelte";
import type { Delve, Figure } from "./delve.svelte";
import type { HalfText, HeroSheetView, Hex } from "./wire";
import { behaviourWords, featuresOn, intentWords } from "./words";

/** All that a condition or an item does. */
export function statusLines(delve: Delve, id: string): string[] {
  const { about, rules } = labelOf(delve.session.game.statuses, id);
  return [about, ...(delve.catalog.statuses[id] ?? []), ...rules].filter((line) => line);
}

export function figureDetails(delve: Delve, figure: Figure): Details {
  const intent = delve.plan.forecast.find(({ monster }) => monster === figure.id);
  const effects = intent?.effects.map((effect) => effectWords(delve.session, effect)) ?? [];
  const statuses = figure.statuses.map(({ id, amount }) => ({
    heading: `${labelOf(delve.session.game.statuses, id).name} ${amount > 1 ? amount : ""}`,
    lines: [...(amount > 1 ? [`For each of the ${amount}:`] : []), ...statusLines(delve, id)],
  }));
  const cards = Object.entries(delve.catalog.behaviours).filter(
    ([, it]) => it.monster === figure.kind,
  );
  const repertoire = cards.map(
    ([card, { initiative }]) =>
      `${initiative} · ${behaviourWords(delve, { ...figure, card, numbers: undefined }).join(" ")}`,
  );
  return {
    title: figure.name,
    emblem: figure.label.emblem,
    flavour: figure.label.flavour,
    subtitle: `${figure.hp} of ${figure.full_hp} HP, on ${figure.hex}${figure.summoned ? ", summoned" : ""}`,
    sections: [
      { heading: "This round", lines: delve.hasOrder ? behaviourWords(delve, figure) : [] },
      { lines: [figure.label.about, ...figure.label.rules].filter((line) => line) },
      ...statuses,
      {
        heading: "As things stand",
        lines: intent ? [`It ${intentWords(delve, intent)}.`, ...effects] : [],
      },
      { heading: "Each round, any one of", lines: repertoire },
    ],
  };
}

export function hexDetails(delve: Delve, hex: Hex): Details | undefined {
  const figure = delve.figureOn(hex);
  if (figure) return figureDetails(delve, figure);
  const [first, ...others] = featuresOn(delve, hex);
  const sections = others.map(({ name, text }) => ({ heading: name, lines: [text] }));
  return first && { title: first.name, emblem: first.emblem, subtitle: first.text, sections };
}

function halfMarks({ lost, xp }: HalfText): string {
  return [xp > 0 ? `${xp} XP` : "", lost ? "Lost" : ""].filter((mark) => mark).join(" · ");
}

export function cardDetails(delve: Delve, id: string, sheet: HeroSheetView | undefined): Details {
  const { name, emblem, flavour } = delve.card(id);
  const card = delve.catalog.abilities[id];
  const sections = (card?.halves ?? []).map((half, nth) => {
    const side = nth === 0 ? "top" : "bottom";
    const altered = sheet?.altered?.find((it) => it.card === id && it.side === side);
    const now = altered?.lines.map(({ text }) => `${text}.`).join(" ");
    const lines = now ? [now, `Without items or conditions: ${half.text}`] : [half.text];
    return {
      heading: nth === 0 ? "Top" : "Bottom",
      lines: [...lines, halfMarks(half)].filter((it) => it),
    };
  });
  return { title: name, emblem, flavour, subtitle: `Initiative ${card?.initiative}`, sections };
}

export function pilesDetails(delve: Delve, seat: number): Details {
  const sections = ["discard", "lost"].map((zone) => {
    const names = delve.cardsIn(zone, seat).map((card) => delve.card(card).name);
    return {
      heading: labelOf(delve.session.game.zones, zone).name,
      lines: [names.join(", ") || "Empty."],
    };
  });
  return { title: `${delve.hero(seat).name}'s cards`, emblem: "card-discard", sections };
}

export function modifierDetails(delve: Delve, zone: string, due: boolean): Details {
  const count = delve.pile(zone)?.next_draw?.length ?? 0;
  return {
    title: labelOf(delve.session.game.zones, zone).name,
    subtitle: counted(count, "card") + (due ? ", reshuffled after this round" : ""),
    sections: [],
    odds: { heading: "The next draw", bars: delve.nextDraw(zone) },
  };
}
