// What a newcomer is told to press, in a first round.

import type { Pointer } from "../kit/guide";
import type { Delve } from "./delve.svelte";
import { targetsOf } from "./plan.svelte";

export function pointer(delve: Delve): Pointer | undefined {
  const { plan, session } = delve;
  if (!session.isOwnTurn) return undefined;
  const who = delve.hero(plan.seat ?? 1).name;
  const picked = plan.picks.cards?.length ?? 0;
  if (plan.planned) {
    return {
      text: "The line by the buttons says what would come of it. Press Confirm.",
      spots: ["main"],
    };
  }
  switch (plan.step) {
    case "cards":
      if (picked === plan.cardsWanted) return { text: "Press Confirm.", spots: ["main"] };
      if (picked > 0)
        return { text: "Press a second card. You will use one half of each.", spots: ["hand"] };
      return {
        text: `Press a card for the ${who}. The lower its number, the sooner you act.`,
        spots: ["hand"],
      };
    case "halves":
      return {
        text: "You use one top and one bottom: the ticked ones. Press others if you like. Then Confirm.",
        spots: ["hand"],
      };
    case "move":
      return {
        text: "Press a gold-edged hex. Red arrows show who would then attack you.",
        spots: [],
      };
    case "aim":
      return {
        text: "Press a figure on a gold-edged hex.",
        spots: plan.options.flatMap(targetsOf).slice(0, 1),
      };
    default:
      return undefined;
  }
}
