// The numbers shown at the end, counted from the log.

import { sum } from "../kit/format";
import type { Delve } from "./delve.svelte";
import { tries } from "./journal";

export function tally({ session: { log }, board, catalog }: Delve): [string, string | number][] {
  const isHero = (id: string): boolean => board.sheets.some(({ kind }) => kind === id);
  const all = tries(log);
  const passedOver = catalog.scenarios.findIndex(({ id }) => id === all[0]?.scenario);
  const won = all.filter(({ result }) => result === "win");
  return [
    ["Scenarios won", `${won.length} of ${catalog.scenarios.length - Math.max(passedOver, 0)}`],
    ["Tries", all.length],
    ["Monsters defeated", log.filter((it) => it.kind === "fell" && !isHero(it.figure)).length],
    ["Gold found", sum(log.map((it) => (it.kind === "took" ? it.gold : 0)))],
    ["Experience", sum(board.sheets.map(({ xp }) => xp))],
  ];
}
