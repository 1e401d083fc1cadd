// What a newcomer is told to press, in a first round.

import type { Pointer } from "../kit/guide";
import type { Scene } from "./scene.svelte";

export function pointer({ plan, session, isCovered }: Scene): Pointer | undefined {
  const { picks, planned } = plan.choosing;
  if (!session.isOwnTurn || isCovered) return undefined;
  if (planned) {
    const text = "The line by the buttons says what would come of it. Press Confirm.";
    return { text, spots: ["main"] };
  }
  const onTable = picks.some((pick) => plan.isOnTable(pick));
  const leadsThere = picks.some((pick) => plan.choosing.previewOf(pick)?.next);
  const text = onTable
    ? "Press something that is ringed in gold."
    : leadsThere && !plan.held
      ? "Press a button, or something that is ringed in gold."
      : "Press a button. Hold it to read what it does.";
  return { text, spots: [] };
}
