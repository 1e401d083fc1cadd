// Completion, from the ruleset's schema and the ids in the model.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { isMap, isScalar, isSeq, parseDocument } from "yaml";
import { idsIn, type Schema, schemasAt } from "./schema";
import { keysIn, type Path } from "./values";

export interface ModelNames {
  schema: Schema;
  model: unknown;
  emblems: string[];
}

/** It stands in for the word being typed, so that the parser can tell where that is. */
const MARK = "zzcursorzz";

function find(node: unknown, path: Path): { path: Path; isKey: boolean } | undefined {
  const isMarked = (node: unknown): boolean => isScalar(node) && String(node.value).includes(MARK);
  if (isMarked(node)) return { path, isKey: false };
  if (isSeq(node))
    return node.items.map((item, nth) => find(item, [...path, nth])).find((it) => it);
  if (!isMap(node)) return undefined;
  const found = node.items.map(({ key, value }) =>
    isMarked(key) ? { path, isKey: true } : find(value, [...path, String(key)]),
  );
  return found.find((it) => it);
}

function keys(schema: Schema, colon: string): Completion[] {
  const offered = Object.entries(schema.properties ?? {}).filter(([, it]) => !it.doNotSuggest);
  return offered.map(([label, it]) => ({
    label,
    apply: label + colon,
    type: "property",
    info: it.description,
  }));
}

function names(section: string | undefined, { model, emblems }: ModelNames): string[] {
  if (section === "emblems") return emblems;
  return section ? idsIn(model, section) : [];
}

function values(schema: Schema, known: ModelNames): Completion[] {
  const facts = Object.entries(schema["x-facts"] ?? {});
  const sections =
    facts.length > 0
      ? ["params", "counters", "statuses", "attributes", "facts", "zones"]
      : [schema["x-names"]];
  const words = [...(schema.enum ?? []), ...(schema.examples ?? [])];
  return [
    ...words.map((word) => ({ label: String(word), type: "keyword" })),
    ...facts.map(([label, info]) => ({ label, info, type: "function" })),
    ...sections.flatMap((it) => names(it, known)).map((label) => ({ label, type: "variable" })),
  ];
}

export function complete(context: CompletionContext, known: ModelNames): CompletionResult | null {
  const word = context.matchBefore(/[\w-]*/);
  if (!word || ((word.text === "" || word.text === "-") && !context.explicit)) return null;
  const { doc } = context.state;
  const line = doc.lineAt(word.from);
  const hasColon = /^[\w-]*:/.test(doc.sliceString(word.to, line.to));
  const startsLine = doc.sliceString(line.from, word.from).trim() === "";
  const mark = startsLine && !hasColon ? `${MARK}: ` : MARK;
  const marked = doc.sliceString(0, word.from) + mark + doc.sliceString(word.to);
  const found = find(parseDocument(marked).contents, []);
  if (!found) return null;
  const schemas = schemasAt(found.path, known.schema);
  const isItem = typeof found.path.at(-1) === "number";
  // A key that a base already has is changed by naming it again.
  const holder = found.path.at(-1) === "list_before" ? found.path.slice(0, -2) : found.path;
  const isId = found.isKey ? found.path.length === 1 : holder !== found.path;
  const isStep = found.isKey && schemas.some((it) => it["x-names"] === "procedures");
  const ids = isId ? keysIn(known.model, holder) : isStep ? names("procedures", known) : [];
  const colon = hasColon || !found.isKey ? "" : ": ";
  const options: Completion[] = [
    ...ids.map((label) => ({ label, apply: label + colon, type: "variable" })),
    ...(found.isKey ? [] : schemas.flatMap((it) => values(it, known))),
    ...(found.isKey || isItem ? schemas.flatMap((it) => keys(it, hasColon ? "" : ": ")) : []),
  ];
  const distinct = new Map(options.map((option) => [option.label, option]));
  return { from: word.from, options: [...distinct.values()], validFor: /^[\w-]+$/ };
}
