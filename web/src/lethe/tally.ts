// The numbers shown at the end, counted from the log.

import { sum } from "../kit/format";
import type { Lethe } from "./lethe.svelte";
import { isHostile } from "./places";

export function tally({ session: { log }, box }: Lethe): [string, string | number][] {
  const cleared = log.filter((it) => it.kind === "ended" && !it.game_over && it.result === "win");
  const dealt = log.map((it) => (it.kind === "struck" && isHostile(it.place) ? it.wounds : 0));
  return [
    ["Encounters cleared", cleared.length === 0 ? "None" : cleared.length],
    ["Enemies defeated", log.filter((it) => it.kind === "fell" && isHostile(it.place)).length],
    ["Wounds dealt", sum(dealt)],
    ["Dice bought", log.filter(({ kind }) => kind === "bought").length],
    [
      "Reached",
      box.catalog.encounters.find(
        ({ id }) => id === log.findLast((it) => it.kind === "encounter")?.encounter,
      )?.name ?? "",
    ],
  ];
}

/** The blow that felled a hero, if one has fallen. */
export function lastBlow({ session: { log } }: Lethe): string | undefined {
  const fall = log.findLast((it) => it.kind === "fell" && it.place.startsWith("hero"));
  if (fall?.kind !== "fell") return undefined;
  const blow = log.findLast((it) => it.kind === "struck" && it.target === fall.figure);
  return `${blow?.text ?? ""} ${fall.text}`;
}
