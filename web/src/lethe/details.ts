// What reading a card, a die, a plate or a pile shows.

import { counted, faceTable, labelOf, span } from "../kit/format";
import type { Details } from "../kit/inspection.svelte";
import { type Box, faceWords, sortWords } from "./box";
import type { Figure, Lethe } from "./lethe.svelte";
import { statWords } from "./words";

function glossary(box: Box, statuses: string[]): string[] {
  return [...new Set(statuses)].map((id) => `${box.status(id).name}: ${box.statusText(id)}`);
}

export function cardDetails(box: Box, id: string): Details {
  const card = box.card(id);
  const [plain, boosted] = card.lines;
  const price = card.buy === null ? "" : ` · buy ${card.buy} (${card.supply} dice)`;
  return {
    title: card.name,
    emblem: card.emblem,
    flavour: card.flavour,
    subtitle: sortWords(card) + price,
    sections: [
      { lines: [card.about, plain ?? "", ...card.traits].filter((line) => line) },
      { heading: "Boosted", lines: boosted ? [boosted] : [] },
      { heading: "Faces", lines: faceTable(card.faces.map((face) => faceWords(card, face))) },
      { heading: "Words", lines: glossary(box, card.statuses) },
    ],
  };
}

/** "3 × Energy, Cleave" */
function contents(box: Box, cards: string[]): string {
  const count = (card: string): number => cards.filter((it) => it === card).length;
  const each = (card: string): string =>
    `${count(card) > 1 ? `${count(card)} × ` : ""}${box.card(card).name}`;
  return [...new Set(cards)].map(each).join(", ") || "Empty.";
}

export function figureDetails(lethe: Lethe, figure: Figure): Details {
  const { box } = lethe;
  const info = box.catalog.figures[figure.kind];
  const faces = info?.faces.map(({ name, text }) => `${name}: ${text}`) ?? [];
  const threat = lethe.outlook?.threats.find(({ enemy }) => enemy === figure.id);
  const intends = figure.intends && `${figure.intends.name}: ${figure.intends.text}`;
  const attacks =
    threat &&
    `As the plan stands, it ${threat.chance < 1 ? "may" : "will"} attack for ${span(threat.least, threat.attack)}${threat.trample ? ", with Trample" : ""}${threat.times > 1 ? `, ${threat.times} times` : ""}.`;
  const own = (zone: string): string[] => lethe.cardsIn(zone, figure.seat);
  const holdings = ["row", "bag", "spent", "equipment", "potion"].map(
    (zone) => `${labelOf(box.game.zones, zone).name}: ${contents(box, own(zone))}`,
  );
  const held = figure.statuses.map(({ id }) => id);
  const spoken = info?.faces.flatMap(({ statuses }) => statuses) ?? [];
  const die =
    figure.side === "ally" && figure.card ? cardDetails(box, figure.card).sections[2] : undefined;
  return {
    title: figure.name,
    emblem: figure.label.emblem,
    flavour: figure.label.flavour,
    subtitle: `${figure.wounds} of ${figure.limit} wounds · ${statWords(figure)}`,
    sections: [
      { lines: [figure.label.about, ...figure.label.rules].filter((line) => line) },
      {
        heading: `Printed${figure.side === "ally" ? `, Level ${figure.level}` : ""}`,
        lines:
          info?.levels_by_party[lethe.session.view.players - 1]?.slice(
            figure.level - 1,
            figure.level,
          ) ?? [],
      },
      { heading: "This round", lines: [intends ?? "", attacks ?? ""].filter((line) => line) },
      { heading: `Faces of a ${info?.role}`, lines: faceTable(faces) },
      ...(die ? [die] : []),
      { heading: "Holds", lines: figure.side === "hero" ? holdings : [] },
      { heading: "Words", lines: glossary(box, [...held, ...spoken]) },
    ],
  };
}

/** A pile's contents, and for a bag or a deck the odds of its next draw. */
export function pileDetails(lethe: Lethe, zone: string, seat: number | null = null): Details {
  const { name, about } = labelOf(lethe.box.game.zones, zone);
  const [cards, bars] = [lethe.cardsIn(zone, seat), lethe.nextDraw(zone, seat)];
  return {
    title: name,
    subtitle: seat
      ? `${cards.length} ${cards.length === 1 ? "die" : "dice"}`
      : counted(cards.length, "card"),
    sections: [{ lines: [about, contents(lethe.box, cards)].filter((line) => line) }],
    odds: bars.length > 0 && bars.length <= 8 ? { heading: "The next draw", bars } : undefined,
  };
}
