// Changing one value in a model's text, and leaving every other character as it was typed.

import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";
import type { Splice } from "./splices";
import { getIn, type Path, withValue } from "./values";
import { entryLines, indented, inline } from "./writing";

function span(node: unknown): [from: number, to: number] {
  return isNode(node) && node.range ? [node.range[0], node.range[1]] : [0, 0];
}

function pairOf(map: YAMLMap, key: string | number): Pair | undefined {
  return map.items.find((pair) => isScalar(pair.key) && pair.key.source === String(key));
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
    this.#document = parseDocument(text, { merge: true });
    try {
      if (this.#document.errors.length === 0)
        this.values = this.#document.toJS({ maxAliasCount: 1e4 });
    } catch {
      // An alias is unknown, or expands too far. The server says which.
    }
  }

  get(path: Path): unknown {
    return getIn(this.values, path) ?? getIn(this.whole, path);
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
        return [...splices, this.#replace(node, this.#changed(path, depth, value))];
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
    if (isAlias(node) || !node.anchor) return [];
    const aliases: Alias[] = [];
    visit(this.#document, {
      Alias: (_, alias) => void (alias.resolve(this.#document) === node && aliases.push(alias)),
    });
    const [first, anchor] = [aliases[0], `&${node.anchor}`];
    if (!first) return [];
    const [from, to] = span(first);
    const at = this.text.lastIndexOf(anchor, span(node)[0]);
    const space = Number(this.text[at + anchor.length] === " ");
    return [
      { from: at, to: at + anchor.length + space, insert: "" },
      { from, to, insert: `${anchor} ${inline(node.toJS(this.#document))}` },
    ];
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
