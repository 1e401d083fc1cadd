// What a newcomer is told to press, in a first round.

import { sum } from "../kit/format";
import type { Pointer } from "../kit/guide";
import type { Court } from "./court.svelte";

export function pointer({ plan, party, session, offers, outlook }: Court): Pointer | undefined {
  const { member, planned, options } = plan;
  if (!member || !session.isOwnTurn) return undefined;
  if (planned) {
    return {
      text: "The line by the buttons says what would come of it. Press Confirm.",
      spots: ["main"],
    };
  }
  const aimed = options.flatMap(({ action }) =>
    action.kind === "ability" && action.target !== action.source ? [action.target] : [],
  );
  if (aimed[0])
    return { text: `${member.name} has a target. Press a ringed piece.`, spots: [aimed[0]] };
  const danger = ({ id }: { id: string }): number =>
    sum(outlook?.previews[id]?.danger.map(({ damage }) => damage) ?? []);
  const moves = options.filter(({ action }) => action.kind === "move");
  const step = moves.toSorted((one, other) => danger(one) - danger(other))[0]?.action;
  const spots = step?.kind === "move" ? [step.target] : ["hold"];
  const able = party.filter(({ id }) => offers.some(({ action }) => action.source === id));
  if (party.every(({ to_act }) => to_act))
    return { text: `Press a gold dot to move the ${member.name} there.`, spots };
  const then = able.length > 1 ? "Hatched tiles are under threat." : "The enemies act after this.";
  return { text: `Now move the ${member.name}, or use a button. ${then}`, spots };
}
