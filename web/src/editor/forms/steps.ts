// Reading a step as a word with its arguments, and the steps that a menu can add.

import type { Word, WordArg, Words } from "../../api/wire";
import { isRecord, type Values } from "../values";
import { titled } from "./labels";
import { type Menus, type Option, valueOf } from "./menus";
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
  if (arg.default) return valueOf(arg.default);
  return menus.choicesFor(arg)[0]?.value ?? 1;
}

function called(word: Word, menus: Menus): unknown {
  const needed = word.args.filter((it, nth) => nth === 0 || it.default === null);
  const keys = needed.map((arg, nth) => [nth === 0 ? word.name : arg.name, startOf(arg, menus)]);
  if (keys.length > 0) return Object.fromEntries(keys);
  return menus.words.verbs.includes(word) ? word.name : { ask: word.name };
}

/** For a list, which may be that of a trigger that comes `before`. Those that this game's components use come first. */
export function newSteps(menus: Menus, isBefore: boolean): (Option & { step: unknown })[] {
  const { verbs, questions } = menus.words;
  const used = menus.usedWords;
  const lacksChoices = (arg: WordArg): boolean =>
    arg.default === null &&
    !["number", "truth", "value"].includes(arg.holds) &&
    menus.choicesFor(arg).length === 0;
  const fits = (word: Word): boolean =>
    (isBefore ? word.suits_before : word.suits_effects) && !word.args.some(lacksChoices);
  const words = [...verbs, ...questions].filter(fits).map((word) => ({
    value: word.name,
    text: titled(plainly(word)),
    group: used.has(word.name) ? "Used in this game" : "Other steps",
    step: called(word, menus),
  }));
  const [each, from] = (["each", "from"] as const).map((it) => menus.collections(it)[0]?.value);
  // A trigger that comes `before` can ask nothing, so it has only the first two.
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
    ...shapes.slice(0, isBefore ? 2 : undefined).map(([value, text, step]) => ({
      value,
      text,
      step,
      group: "Conditions and choices",
    })),
    ...words.filter(({ value }) => !used.has(value)),
  ];
}
