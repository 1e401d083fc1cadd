// The numbers shown at the end, counted from the log.

import { sum } from "../kit/format";
import type { Lethe } from "./lethe.svelte";

export function tally({ session: { log }, box }: Lethe): [string, string | number][] {
  const isEnemy = (place: string): boolean => /^(boss|front)/.test(place);
  const cleared = log.filter((it) => it.kind === "ended" && !it.game_over && it.result === "win");
  const dealt = log.map((it) => (it.kind === "struck" && isEnemy(it.place) ? it.wounds : 0));
  return [
    ["Encounters cleared", cleared.length === 0 ? "None" : cleared.length],
    ["Enemies defeated", log.filter((it) => it.kind === "fell" && isEnemy(it.place)).length],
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
