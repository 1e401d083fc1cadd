// The keys that a menu can add to a map of the model, and what each starts as.

import { type Edit, setting } from "../edits";
import { keysIn, type Path, type Values } from "../values";
import { labelOf } from "./labels";
import type { Menus, Option } from "./menus";

export const TRIGGERS = new Map(
  Object.entries({ when: "Trigger", before: "Trigger, just before" }),
);
/** These have their controls under a component's name. */
export const LOOKS = ["name", "flavour", "emblem", "picture", "map"];

/** Those of `suited` that the map at a path lacks, and could have as it stands. */
export function newKeys(menus: Menus, path: Path, suited: string[]): Option[] {
  const own = keysIn(menus.draft.model, path);
  const isTrigger = own.some((key) => TRIGGERS.has(key));
  const needsATrigger = (key: string): boolean =>
    suited.includes("when") && ["if", "do", "triggers"].includes(key);
  return suited
    .filter((key) => !own.includes(key) && !(isTrigger ? TRIGGERS.has(key) : needsATrigger(key)))
    .map((value) => ({ value, text: TRIGGERS.get(value) ?? labelOf(value) }))
    .sort((a, b) => a.text.localeCompare(b.text));
}

/** A trigger comes with its steps. */
export function adding(menus: Menus, path: Path, key: string): Edit[] {
  const start = (it: string): unknown =>
    path.at(-1) === "cost" ? 1 : menus.startAt([...path, it]);
  return (TRIGGERS.has(key) ? [key, "do"] : [key]).map((it) => setting([...path, it], start(it)));
}

/** A trigger, an ability or an option, with no steps yet. */
export function newEntry(menus: Menus, path: Path): Values {
  const needed = ["when", "target"].filter((key) => menus.keysAt(path).includes(key));
  return { ...Object.fromEntries(needed.map((it) => [it, menus.startAt([...path, it])])), do: [] };
}
