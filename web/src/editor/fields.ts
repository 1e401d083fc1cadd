// Which of a model's values a form shows, and what it calls them.

import type { YamlText } from "./yamlText";
import { getIn, isRecord, leaves, type Path } from "./values";

export interface FieldSpec {
  label: string;
  about?: string;
  path: Path;
  min?: number;
  max?: number;
  options?: string[];
  isText?: boolean;
}

export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}

/** A parameter may be typed as its value alone. */
export function paramField(typed: YamlText, id: string): FieldSpec {
  const path = ["params", id];
  const [own, whole] = [getIn(typed.values, path), getIn(typed.whole, path)];
  const { name, about, min, max, options } = isRecord(whole) ? whole : {};
  return {
    label: typeof name === "string" ? name : titled(id),
    about: typeof about === "string" ? about : undefined,
    path: own === undefined || isRecord(own) ? [...path, "value"] : path,
    options: Array.isArray(options) ? options.map(String) : undefined,
    min: min === undefined ? undefined : Number(min),
    max: max === undefined ? undefined : Number(max),
  };
}

export function isAdjustable(value: unknown): boolean {
  return (
    ["number", "boolean"].includes(typeof value) ||
    (typeof value === "string" && /^[+-]?\d+$/.test(value))
  );
}

/** The numbers and switches of one component. A parameter stands in for a number that is one. */
export function componentFields(typed: YamlText, entry: Path): FieldSpec[] {
  const fields = leaves(getIn(typed.whole, entry)).flatMap(([path, value]): FieldSpec[] => {
    if (["ours", "name", "about", "symbol", "rank", "if", "says"].includes(String(path.at(-1))))
      return [];
    const words = path.filter((key, nth) =>
      typeof key === "string" ? key !== "do" : nth === path.length - 1,
    );
    // "Amount" alone would not say of what.
    const step = getIn(typed.whole, [...entry, ...path.slice(0, -1)]);
    const [what] = path.at(-1) === "amount" && isRecord(step) ? Object.values(step) : [];
    if (typeof what === "string") words.splice(-1, 1, what);
    const label = titled(
      words.map((key) => (typeof key === "number" ? `no. ${key + 1}` : key)).join(" · "),
    );
    if (path[0] === "faces") return [{ label, path: [...entry, ...path], isText: true }];
    if (isAdjustable(value)) return [{ label, path: [...entry, ...path] }];
    const isSum =
      typeof value === "string" && /^[\w(][\w (),]* [-+*/] [^\n]*$|^(min|max)\(/.test(value);
    if (isSum) return [{ label, path: [...entry, ...path], isText: true }];
    if (typeof value !== "string" || !getIn(typed.whole, ["params", value])) return [];
    const param = paramField(typed, value);
    return isAdjustable(typed.get(param.path))
      ? [{ ...param, label, about: `The parameter ${value}` }]
      : [];
  });
  return fields.map((field, nth) => {
    const earlier = fields.slice(0, nth).filter(({ label }) => label === field.label).length;
    return earlier > 0 ? { ...field, label: `${field.label} (${earlier + 1})` } : field;
  });
}
