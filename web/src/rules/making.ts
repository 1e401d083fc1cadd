// Cutting a model's text into stretches of lines, each with what it becomes in the rules.

import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { Book, ComponentGroup, EndingText, Outline } from "../api/wire";

export interface Explanation {
  title?: boolean;
  note?: string;
  steps?: Outline[];
  endings?: EndingText[];
  groups?: ComponentGroup[];
  /** The id of a zone, a number or an example. */
  zone?: string;
  number?: string;
  example?: string;
}

export interface Stretch {
  /** From 1. It runs up to the next one's. */
  line: number;
  made: Explanation[];
}

const NOTES: Partial<Record<string, string>> = {
  extends: "Everything in these games is taken over, and then changed by what follows.",
  steps: "These change the steps with the same ids in what this model extends.",
  params: "Named numbers. Those with at_start are offered when a table is started.",
  presets: "Sets of parameters, offered when a table is started.",
  tips: "Advice that the table shows at the first decision of each kind.",
  flow: "The engine runs these steps in order.",
};
const HEADER = ["format", "id", "name", "ruleset", "emblem", "summary", "about", "players"];

/** A map's keys, each with its value and where it starts. */
function entries(node: unknown): [key: string, value: unknown, start: number][] {
  if (!isMap(node)) return [];
  return node.items.flatMap(({ key, value }) =>
    isScalar(key) && key.range ? [[String(key.value), value, key.range[0]]] : [],
  );
}

export function stretches(text: string, { rules }: Book, isWholeFlow: boolean): Stretch[] {
  const lineCounter = new LineCounter();
  const lines = text.split("\n");
  const found = new Map<number, Explanation[]>([[1, [{ title: true }]]]);

  /** A comment belongs to what follows it. */
  function add(offset: number, made: Explanation): void {
    let { line } = lineCounter.linePos(offset);
    while (lines[line - 2]?.trimStart().startsWith("#")) line -= 1;
    found.set(line, [...(found.get(line) ?? []), made]);
  }

  function addSteps(list: unknown, steps: Outline[]): void {
    for (const [nth, node] of (isSeq(list) ? list.items : [list]).entries()) {
      const step = steps[nth];
      if (!step || !isNode(node) || !node.range) continue;
      add(node.range[0], { steps: [step] });
      const inner = {
        steps: step.steps,
        then: step.steps,
        else: step.otherwise,
        closing: step.closing,
      };
      for (const [key, value, start] of entries(node)) {
        if (Object.hasOwn(inner, key)) addSteps(value, inner[key as keyof typeof inner]);
        if (key !== "endings") continue;
        add(start, { endings: rules.endings.filter(({ id }) => step.endings.includes(id)) });
      }
    }
  }

  function entryOf(section: string, id: string): Explanation | undefined {
    const has = (list: { id: string }[]): boolean => list.some((it) => it.id === id);
    if (section === "zones" && has(rules.zones)) return { zone: id };
    if (section === "examples" && has(rules.examples)) return { example: id };
    if (["params", "counters"].includes(section) && has(rules.numbers)) return { number: id };
    for (const group of rules.groups) {
      const item = group.items.find((it) => it.section === section && it.id === id);
      if (item) return { groups: [{ ...group, items: [item] }] };
    }
    return undefined;
  }

  for (const [section, value, start] of entries(parseDocument(text, { lineCounter }).contents)) {
    if (HEADER.includes(section)) continue;
    const made = entries(value).flatMap(([id, , start]) => {
      const made = entryOf(section, id);
      return made ? [{ start, made }] : [];
    });
    const otherwise =
      made.length > 0
        ? undefined
        : "The ruleset reads these, and the rules explain them in its words.";
    add(start, { note: Object.hasOwn(NOTES, section) ? NOTES[section] : otherwise });
    made.forEach(({ start, made }) => add(start, made));
    if (section === "flow" && isWholeFlow) addSteps(value, rules.track);
  }
  return [...found].map(([line, made]) => ({ line, made })).sort((a, b) => a.line - b.line);
}
