// Changing, adding or removing one value in a model's text, and leaving every other character as it was typed.

import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Splice } from "./splices";
import { getIn, listIn, type Path, without, withValue } from "./values";
import { entryLines, indented, inline } from "./writing";

function span(node: unknown): [from: number, to: number] {
  return isNode(node) && node.range ? [node.range[0], node.range[1]] : [0, 0];
}

function pairOf(map: YAMLMap, key: string | number): Pair | undefined {
  return map.items.find((pair) => isScalar(pair.key) && pair.key.source === String(key));
}

interface Parsed {
  text: string;
  document: Document;
  values?: unknown;
}

/** Parsing is most of the cost of a key press, and one text is asked about several times. */
let latest: Parsed | undefined;

function parsed(text: string): Parsed {
  const document = parseDocument(text, { merge: true });
  try {
    if (document.errors.length === 0)
      return { text, document, values: document.toJS({ maxAliasCount: 1e4 }) };
  } catch {
    // An alias is unknown, or expands too far. The server says which.
  }
  return { text, document };
}

export class YamlText {
  readonly #document: Document;
  /** Missing while the text is not sound YAML. */
  readonly values: unknown;

  /** `whole` is the model with all that it extends, for what this text leaves unsaid. */
  constructor(
    readonly text: string,
    readonly whole: unknown,
  ) {
    if (latest?.text !== text) latest = parsed(text);
    [this.#document, this.values] = [latest.document, latest.values];
  }

  /** The section and the id of the entry at an offset. */
  entryAt(offset: number): string[] {
    const path: string[] = [];
    for (let node: unknown = this.#document.contents; isMap(node) && path.length < 2;) {
      const pair = node.items.findLast(({ key }) => span(key)[0] <= offset);
      if (isScalar(pair?.key)) path.push(String(pair.key.source));
      node = pair?.value;
    }
    return path;
  }

  /** Where the value at a path starts, if it is typed here. */
  offsetOf(path: Path): number | undefined {
    const map = this.#document.getIn(path.slice(0, -1), true);
    const pair = isMap(map) ? pairOf(map, path.at(-1) ?? "") : undefined;
    return pair && span(pair.key)[0];
  }

  /** A new entry goes after the one with the key `after`, or else last. */
  set(path: Path, value: unknown, after?: string): Splice[] {
    const splices: Splice[] = [];
    let node: unknown = this.#document.contents;
    for (let depth = 0; isNode(node); depth += 1) {
      splices.push(...this.#unshare(node));
      const key = path[depth];
      if (key === undefined || !isCollection(node)) {
        const replaced = this.#replace(node, this.#changed(path, depth, value));
        return [...splices, ...this.#release(node, false), replaced];
      }
      const inner: unknown = isMap(node) ? pairOf(node, key)?.value : node.items[Number(key)];
      if (isMap(node) && !inner) {
        const isMerged = getIn(this.values, path.slice(0, depth + 1)) !== undefined;
        const added = isMerged
          ? this.#changed(path, depth + 1, value)
          : this.#patch(path, depth + 1, value);
        return [...splices, this.#add(node, key, added, after)];
      }
      node = inner;
    }
    return [];
  }

  /** Into a list, before the item at the path. */
  insert(path: Path, value: unknown): Splice[] {
    const [list, nth] = [path.slice(0, -1), Number(path.at(-1))];
    const { node, splices } = this.#reach(list);
    if (!isSeq(node) || node.items.length === 0)
      return this.set(list, this.#listAt(list).toSpliced(nth, 0, value));
    const [isLast, text] = [nth >= node.items.length, inline(value)];
    const [from, to] = this.#extent(node, isLast ? node.items.length - 1 : nth);
    const lead = /^ */.exec(this.text.slice(from))?.[0];
    const line = `${isLast && this.text[to - 1] !== "\n" ? "\n" : ""}${lead}- ${text}\n`;
    const item = isLast ? `, ${text}` : `${text}, `;
    return [...splices, { from: isLast ? to : from, insert: node.flow ? item : line }];
  }

  /** A key that a base has too is marked as removed, and not taken out. */
  remove(path: Path, base: unknown): Splice[] {
    const [holder, key = ""] = [path.slice(0, -1), path.at(-1)];
    const isInList = path.some((step) => typeof step === "number");
    if (!isInList && getIn(base, path) !== undefined) return this.set(path, { remove: true });
    const { node, splices } = this.#reach(holder);
    const pair = isMap(node) ? pairOf(node, key) : undefined;
    const nth = isMap(node) && pair ? node.items.indexOf(pair) : Number(key);
    const gone = isSeq(node) ? node.items[nth] : pair?.value;
    if (!isCollection(node) || !isNode(gone) || node.items.length < 2 || this.#merges(node, key)) {
      const own = getIn(this.values, holder) ?? getIn(this.whole, holder);
      return this.set(holder, without(own, [key]));
    }
    let [from, to] = this.#extent(node, nth);
    // The first key of a map in a list shares its line with the dash.
    if (node.flow || this.text[from - 1] === " ") {
      if (nth > 0) from = this.#extent(node, nth - 1)[1];
      else to = span(isMap(node) ? node.items[1]?.key : node.items[1])[0];
    }
    return [...splices, ...this.#release(gone, true), { from, to, insert: "" }];
  }

  /** Changes the places of an item of a list and the next. */
  swap(path: Path): Splice[] {
    const [list, nth] = [path.slice(0, -1), Number(path.at(-1))];
    const { node, splices } = this.#reach(list);
    const pair = isSeq(node) ? [nth, nth + 1].map((it) => this.#extent(node, it)) : [];
    const texts = pair.map(([from, to]) => this.text.slice(from, to));
    const end = isSeq(node) && !node.flow ? "\n" : "";
    if (pair.length > 0 && !texts.some((text) => /&\w/.test(text) || !text.endsWith(end)))
      return [
        ...splices,
        ...pair.map(([from, to], it) => ({ from, to, insert: texts[1 - it] ?? "" })),
      ];
    const items = this.#listAt(list);
    return this.set(list, items.toSpliced(nth, 2, items[nth + 1], items[nth]));
  }

  #listAt(path: Path): unknown[] {
    return listIn(getIn(this.values, path) ? this.values : this.whole, path);
  }

  /** The node that is typed at a path, and what makes it safe to change. */
  #reach(path: Path): { node: unknown; splices: Splice[] } {
    let node: unknown = this.#document.contents;
    const splices: Splice[] = [];
    for (const key of path) {
      node = isMap(node) ? pairOf(node, key)?.value : isSeq(node) && node.items[Number(key)];
      if (isNode(node)) splices.push(...this.#unshare(node));
    }
    return { node, splices };
  }

  #merges(map: YAMLMap | YAMLSeq, key: string | number): boolean {
    const merged = isMap(map) ? pairOf(map, "<<")?.value : undefined;
    const sources: unknown[] = isNode(merged) ? [merged.toJS(this.#document)].flat() : [];
    return sources.some((source) => getIn(source, [key]) !== undefined);
  }

  /** Where an item lies: itself if it is in brackets, and otherwise its whole lines. */
  #extent(holder: YAMLMap | YAMLSeq, nth: number): [from: number, to: number] {
    const pair = isMap(holder) ? holder.items[nth] : undefined;
    const [first, last] = pair ? [pair.key, pair.value] : [holder.items[nth], holder.items[nth]];
    const [from, to] = [span(first)[0], Math.max(span(first)[1], span(last)[1])];
    const anchor = isNode(first) && !isAlias(first) && first.anchor;
    if (holder.flow) return [anchor ? this.text.lastIndexOf("&", from) : from, to];
    const opening = pair ? from : this.text.lastIndexOf("-", from - 1);
    const start = this.text.lastIndexOf("\n", opening) + 1;
    const end = this.text.indexOf("\n", to - 1) + 1 || this.text.length;
    return [this.text.slice(start, opening).trim() ? opening : start, end];
  }

  /** All that lies at a depth of the path, with the change made in it. */
  #changed(path: Path, depth: number, value: unknown): unknown {
    const own = getIn(this.values, path.slice(0, depth));
    return own == null ? this.#patch(path, depth, value) : withValue(own, path.slice(depth), value);
  }

  /** The least that makes the change in a base: maps are merged, but a list is replaced whole. */
  #patch(path: Path, depth: number, value: unknown): unknown {
    const key = path[depth];
    if (typeof key === "string") return { [key]: this.#patch(path, depth + 1, value) };
    return withValue(getIn(this.whole, path.slice(0, depth)), path.slice(depth), value);
  }

  /** Hands a node's anchor and its old value to its first alias, so that only the node changes. */
  #unshare(node: Node): Splice[] {
    const handed = this.#handOn(node, node);
    if (isAlias(node) || handed.length === 0) return [];
    const anchor = `&${node.anchor}`;
    const at = this.text.lastIndexOf(anchor, span(node)[0]);
    const space = Number(this.text[at + anchor.length] === " ");
    return [{ from: at, to: at + anchor.length + space, insert: "" }, ...handed];
  }

  /** The same for every anchor inside a node that is about to go. */
  #release(gone: Node, withItsOwn: boolean): Splice[] {
    const splices: Splice[] = [];
    visit(gone, {
      Node: (_, node) => {
        if (withItsOwn || node !== gone) splices.push(...this.#handOn(node, gone));
      },
    });
    return splices;
  }

  #handOn(node: Node, outside: Node): Splice[] {
    if (isAlias(node) || !node.anchor) return [];
    const aliases: Alias[] = [];
    visit(this.#document, {
      Alias: (_, alias) => void (alias.resolve(this.#document) === node && aliases.push(alias)),
    });
    const first = aliases.find((alias) => span(alias)[0] >= span(outside)[1]);
    if (!first) return [];
    const [from, to] = span(first);
    return [{ from, to, insert: `&${node.anchor} ${inline(node.toJS(this.#document))}` }];
  }

  #replace(node: Node, value: unknown): Splice {
    const [from, to] = span(node);
    const old = this.text.slice(from, to);
    const block = /^(\|.*\n)\n*( +)/.exec(old);
    if (block && typeof value === "string") {
      return { from, to, insert: `${block[1]}${indented(value, block[2] ?? "")}` };
    }
    const lead = this.text[from - 1] === ":" ? " " : "";
    return { from, to, insert: `${lead}${inline(value)}${/\n*$/.exec(old)?.[0]}` };
  }

  #add(map: YAMLMap, key: string | number, value: unknown, after?: string): Splice {
    const last = pairOf(map, after ?? "") ?? map.items.at(-1);
    const end = Math.max(span(last?.key)[1], span(last?.value)[1]);
    if (map.flow) {
      const entry = `${inline(key)}: ${inline(value)}`;
      return last
        ? { from: end, insert: `, ${entry}` }
        : { from: span(map)[0] + 1, insert: ` ${entry} ` };
    }
    const first = span(map.items[0]?.key)[0];
    const indent = " ".repeat(first - this.text.lastIndexOf("\n", first - 1) - 1);
    const lines = entryLines(key, value, indent);
    const lineEnd = this.text.indexOf("\n", end - 1);
    return lineEnd < 0
      ? { from: this.text.length, insert: `\n${lines}` }
      : { from: lineEnd + 1, insert: lines };
  }
}
