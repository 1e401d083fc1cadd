// What the forms call a model's keys.

import { counted } from "../../kit/format";
import { getIn, listIn, type Path } from "../values";

/** Any other key is called by its own words. */
const LABELS = new Map(
  Object.entries({
    about: "Description",
    adds: "Bonuses",
    apply: "Also gives",
    before: "Just before",
    buy: "Price to buy",
    count: "How many",
    every: "One for every",
    flavour: "Flavour text",
    held_by: "Held at the start by",
    holds: "Starts with",
    hp: "Hit points",
    hp_per_level: "Hit points per level",
    if: "Only if",
    if_able: "Skipped if there is none",
    lost: "Lost after use",
    ours: "Marked as our own",
    says: "Own wording",
    seat: "Belongs to",
    stacks: "Adds up",
    times: "Lasts this many",
    triggers: "More triggers",
    until_end_of: "Until the end of",
    until_end_of_own: "Until the end of its own",
    use: "Cost to use",
    xp: "Experience",
  }),
);

export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}

export function labelOf(key: string): string {
  return LABELS.get(key) ?? titled(key);
}

export function nameOf(model: unknown, entry: Path): string {
  const name = getIn(model, [...entry, "name"]);
  const isPlain = typeof name === "number" || (typeof name === "string" && !name.includes("{"));
  return isPlain ? String(name) : titled(String(entry.at(-1)));
}

/** A list of numbers that is as long as the largest party has one for each size. */
export function itemLabel(model: unknown, list: Path, nth: number): string {
  const [items, key] = [listIn(model, list), String(list.at(-1))];
  const isByParty =
    items.length === getIn(model, ["players", "max"]) && items.some((it) => /^\d/.test(String(it)));
  const one = labelOf(key).replace(/([^s])s$/, "$1");
  return isByParty ? counted(nth + 1, "player") : `${one} ${nth + 1}`;
}
