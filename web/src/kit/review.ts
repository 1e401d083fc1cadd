// A review in words.

import type { ReviewedMoment, Swing } from "../api/wire";
import { percent } from "./format";

export function causeOf({ cause, change }: Swing): string {
  if (cause === "choice") return "Choice";
  return change > 0 ? "Good luck" : "Bad luck";
}

export function pointsOf({ change }: Swing): string {
  return `${change > 0 ? "+" : "−"}${Math.round(100 * Math.abs(change))}`;
}

/** How things stood at a moment, and what was and could have been done there. */
export function verdictOn({ chance, chosen, bot_would }: ReviewedMoment): string {
  const sentences = [`Chance ${percent(chance)}`];
  if (chosen) sentences.push(`Chosen: ${chosen}`);
  if (chosen && bot_would[0] === chosen) sentences.push("The bot agrees");
  else if (bot_would.length > 0) sentences.push(`The bot would: ${bot_would.join("; ")}`);
  return sentences.join(". ") + ".";
}
