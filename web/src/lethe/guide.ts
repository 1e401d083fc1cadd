// What a newcomer is told to press, in a first round.

import type { Pointer } from "../kit/guide";
import type { Lethe } from "./lethe.svelte";

export function pointer({ controls, session, turn }: Lethe): Pointer | undefined {
  if (!session.isOwnTurn) return undefined;
  const [buy] = controls.offers("buy");
  const use = controls.offers("use").find(({ id }) => id !== "use:potion");
  switch (controls.step) {
    case "hero":
      return { text: "Choose a hero. Any will do.", spots: [] };
    case "keep":
      return { text: "Press a ringed die to use its trick, or press Keep.", spots: ["main"] };
    case "fight":
      if (buy?.action.kind === "buy")
        return {
          text: "Your roll gave energy. Press a lifted card to buy one of its dice for your bag.",
          spots: [buy.action.card],
        };
      if (use?.action.kind === "use")
        return { text: "Press a ringed die to add it to your plan.", spots: [use.action.source] };
      return {
        text:
          turn.plan.length > 0
            ? "Press Fight to carry out your plan."
            : "Dice that you buy come up in later turns. For now, press Fight and Attack.",
        spots: [turn.plan.length > 0 ? "main" : "both"],
      };
    case "attack":
      return {
        text: "Press Attack. You hit the leftmost minion, and it costs no energy.",
        spots: ["main"],
      };
    case "block":
      return {
        text: "Someone must take each enemy's attack. Press a hero or an ally, or a button.",
        spots: ["main"],
      };
    case "aim":
    case "pick":
    case "intention":
      return { text: "Press a figure on a dashed pad.", spots: [] };
    default:
      return undefined;
  }
}
