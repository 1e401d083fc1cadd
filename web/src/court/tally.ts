// The numbers shown at the end, counted from the log.

import { sum } from "../kit/format";
import type { Court } from "./court.svelte";

export function tally({ session, party, enemies }: Court): [string, string | number][] {
  const isMember = (id: string): boolean => party.some((member) => member.id === id);
  const blows = session.log.flatMap((event) => (event.kind === "attacked" ? [event] : []));
  const dealt = blows.filter(({ target }) => !isMember(target)).map(({ damage }) => damage);
  const taken = blows.filter(({ target }) => isMember(target));
  const healed = session.log.map((event) =>
    event.kind === "healed" && isMember(event.target) ? event.amount : 0,
  );
  const felled = session.log.filter((event) => event.kind === "fell" && event.leaves).length;
  return [
    ["Enemies felled", `${felled} of ${felled + enemies.length}`],
    ["Damage dealt", sum(dealt)],
    ["Damage taken", sum(taken.map(({ damage, absorbed }) => damage - absorbed))],
    ["Absorbed", sum(taken.map(({ absorbed }) => absorbed))],
    ["Healed", sum(healed)],
  ];
}
