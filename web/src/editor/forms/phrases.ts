// A word's phrase, such as "Deal {damage} damage[ to {target}]", as text with places for controls.

import type { Word, WordArg } from "../../api/wire";

/** Words, or the name of an argument. The key tells it from the other parts. */
export interface PhrasePart {
  key: string;
  text?: string;
  arg?: string;
}

const STAND_INS: Partial<Record<string, string>> = {
  statuses: "a status",
  zones: "a pile",
  cards: "a card",
  card: "a card",
  figures: "a figure",
  store: "a counter",
  counters: "a counter",
  scopes: "a phase",
};

const BLANK = /\{(\w+)(?:([#?])([^}]*))?\}/g;

/** `given` says whether an argument is there, which decides the parts in brackets. */
export function phraseOf({ reads, name }: Word, given: (arg: string) => boolean): PhrasePart[] {
  const settled = (reads || name.replaceAll("_", " ")).replace(
    /\[([^\]]*)\]/g,
    (_, inside: string) => {
      const [own = "", otherwise = ""] = inside.split("|");
      return [...own.matchAll(BLANK)].every(([, arg = ""]) => given(arg)) ? own : otherwise;
    },
  );
  const worded = settled.replace(BLANK, (blank, arg: string, sign?: string, words?: string) => {
    if (sign === "#") return words?.split("/").at(-1) ?? "";
    return sign === "?" ? (given(arg) && words) || "" : blank;
  });
  const pieces = worded.split(/\{(\w+)\}/);
  return pieces.flatMap((piece, nth): PhrasePart[] => {
    const key = pieces.indexOf(piece) === nth ? piece : `${piece} ${nth}`;
    return nth % 2 ? [{ key, arg: piece }] : piece ? [{ key, text: piece }] : [];
  });
}

/** Whether a noun that follows these words has its article already, as after "bring back a spent ". */
function hasItsArticle(said: string): boolean {
  return /\b(an?|one)( [a-z]+)? $/.test(said) && !/ (to|of|from|at|on) $/.test(said);
}

/** For a menu: with the arguments that are known, and stand-ins for the others. */
export function plainly(word: Word, known: Partial<Record<string, string>> = {}): string {
  const argOf = (name: string): WordArg | undefined => word.args.find((it) => it.name === name);
  const blank = (name: string): string => {
    const arg = argOf(name);
    if (!arg || arg.holds === "figure") return arg?.default === "self" ? "it" : "a figure";
    return STAND_INS[arg.holds] ?? "…";
  };
  const parts = phraseOf(word, (name) => argOf(name)?.default === null);
  return parts.reduce((said, { text, arg = "" }) => {
    if (text) return said + text;
    const own = known[arg] ?? blank(arg);
    return said + (hasItsArticle(said) ? own.replace(/^a /, "") : own);
  }, "");
}
