// A preview's effects in words.

import type { ChangeStats, Tag } from "../api/wire";
import { labelOf, percent, span, tenths } from "./format";
import type { Session } from "./session.svelte";

/** The figure is not named if it is `subject`, of whom the sentence before spoke. */
export function effectWords({ game, view }: Session, effect: ChangeStats, subject?: Tag): string {
  const name = view.figures.find(({ id }) => id === effect.figure)?.name ?? effect.figure;
  const whom = effect.figure === subject ? "" : `${name}: `;
  const amount = span(effect.least, effect.most);
  const mean = effect.least === effect.most ? "" : `, ${tenths(effect.mean)} on average`;
  const sure = effect.chance < 1 ? ` (${percent(effect.chance)} of the time)` : "";
  switch (effect.kind) {
    case "damage": {
      const falls = effect.falls > 0 ? `; ${percent(effect.falls)} to fell it` : "";
      return `${whom}${amount} damage${mean}${sure}${falls}.`;
    }
    case "healing":
      return `${whom}${amount} healed${mean}${sure}.`;
    case "revival":
      return `${whom}Back up with ${amount} HP${sure}.`;
    case "status":
      return `${whom}${labelOf(game.statuses, effect.status).name}${amount === "1" ? "" : ` ${amount}`}${mean}${sure}.`;
  }
}
