// Reading a step as a word with its arguments, and the steps that a menu can add.

import type { Word, WordArg, Words } from "../../api/wire";
import { isRecord, leaves, type Path, type Values } from "../values";
import { titled } from "./labels";
import type { Menus, Option } from "./menus";
import { plainly } from "./phrases";

export interface Call {
  word: Word;
  /** The step's key for each argument. The first may go by the word itself. */
  keyOf: (arg: string) => string;
  /** The step as a map. */
  keys: Values;
}

export function callOf(step: unknown, { verbs, questions }: Words): Call | undefined {
  const all = [...verbs, ...questions];
  const named = (name: unknown): Word | undefined => all.find((it) => it.name === name);
  const bare = named(step);
  if (bare)
    return {
      word: bare,
      keyOf: (arg) => arg,
      keys: { [verbs.includes(bare) ? "do" : "ask"]: step },
    };
  if (!isRecord(step) || ["if", "each", "choose", "choose_one"].some((key) => key in step))
    return undefined;
  const long = named(step.do ?? step.ask);
  const word =
    long ??
    Object.keys(step)
      .map(named)
      .find((it) => it);
  const keyOf = (arg: string): string =>
    word && !long && arg === word.args[0]?.name ? word.name : arg;
  return word && { word, keyOf, keys: step };
}

export function startOf(arg: WordArg, menus: Menus): unknown {
  if (arg.holds === "truth") return true;
  if (arg.default) return /^\d+$/.test(arg.default) ? Number(arg.default) : arg.default;
  return menus.choicesFor(arg)[0]?.value ?? 1;
}

function called(word: Word, menus: Menus): unknown {
  const needed = word.args.filter((it, nth) => nth === 0 || it.default === null);
  const keys = needed.map((arg, nth) => [nth === 0 ? word.name : arg.name, startOf(arg, menus)]);
  if (keys.length > 0) return Object.fromEntries(keys);
  return menus.words.verbs.includes(word) ? word.name : { ask: word.name };
}

function wordsIn(menus: Menus, sections: string[]): Set<unknown> {
  const held = leaves(sections.map((it) => menus.draft.get([it])));
  return new Set(held.flatMap(([path, value]) => [path.at(-1), value]));
}

/** For the list at a path. Those that this game's components use come first. */
export function newSteps(menus: Menus, path: Path): (Option & { step: unknown })[] {
  const { verbs, questions } = menus.words;
  const [used, flow] = [wordsIn(menus, ["cards", "figures", "statuses"]), wordsIn(menus, ["flow"])];
  const isBefore = path.some((_, depth) => menus.draft.get([...path.slice(0, depth), "before"]));
  const lacksChoices = (arg: WordArg): boolean =>
    arg.default === null &&
    !["number", "truth", "value"].includes(arg.holds) &&
    menus.choicesFor(arg).length === 0;
  /** A word of the flow that takes nothing is one of the game's own phases. */
  const fits = ({ name, args }: Word): boolean =>
    used.has(name) ||
    (args.length > 0 ? !args.some(lacksChoices) : name === "prevent" ? isBefore : !flow.has(name));
  const words = [...verbs, ...questions.filter((it) => it.args.length > 0)]
    .filter(fits)
    .map((word) => ({
      value: word.name,
      text: titled(plainly(word)),
      group: used.has(word.name) ? "Used in this game" : "Other steps",
      step: called(word, menus),
    }));
  const [each, from] = (["each", "from"] as const).map((it) => menus.collections(it)[0]?.value);
  const shapes = [
    ["if", "If … then …", { if: menus.firstCondition, then: [] }],
    ["each", "For each …", { each, steps: [] }],
    ["choose", "Pick a target or a card", { choose: "picked", from }],
    [
      "choose_one",
      "Choose one of several",
      { choose_one: { option_1: { name: "One way", do: [] } } },
    ],
  ] as const;
  return [
    ...words.filter(({ value }) => used.has(value)),
    ...shapes.map(([value, text, step]) => ({
      value,
      text,
      step,
      group: "Conditions and choices",
    })),
    ...words.filter(({ value }) => !used.has(value)),
  ];
}
