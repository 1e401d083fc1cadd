// The numbers shown at the end, counted from the log.

import { sum } from "../kit/format";
import type { Delve } from "./delve.svelte";

export function tally({ session: { log }, board, catalog }: Delve): [string, string | number][] {
  const isHero = (id: string): boolean => board.sheets.some(({ kind }) => kind === id);
  const won = log.filter((it) => it.kind === "ended" && !it.game_over && it.result === "win");
  return [
    ["Scenarios won", `${won.length} of ${catalog.scenarios.length}`],
    ["Tries", log.filter(({ kind }) => kind === "set_up").length],
    ["Monsters defeated", log.filter((it) => it.kind === "fell" && !isHero(it.figure)).length],
    ["Gold found", sum(log.map((it) => (it.kind === "took" ? it.gold : 0)))],
    ["Experience", sum(board.sheets.map(({ xp }) => xp))],
  ];
}
