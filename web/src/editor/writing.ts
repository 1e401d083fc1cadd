// Values as YAML in the style of the shipped models: braces for what fits on a line.

import { stringify } from "yaml";
import { isRecord } from "./values";

const LINE = 100;

/** On one line, and safe inside braces. */
export function inline(value: unknown): string {
  const options = {
    collectionStyle: "flow",
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
  } as const;
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value === "string" && value.includes("\n")) return JSON.stringify(value);
  if (!isRecord(value)) return stringify([value], options).trim().slice(1, -1).trim();
  const entries = Object.entries(value).map(([key, item]) => `${inline(key)}: ${inline(item)}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

export function indented(text: string, indent: string): string {
  const lines = text.replace(/\n$/, "").split("\n");
  return lines.map((line) => (line ? `${indent}${line}\n` : "\n")).join("");
}

/** Whole lines for one entry of a map. A section and its entries are always opened out, to add to. */
export function entryLines(key: string | number, value: unknown, indent: string): string {
  const lead = `${indent}${inline(key)}:`;
  if (typeof value === "string" && /^\S.*\n./.test(value)) {
    return `${lead} |\n${indented(value, `${indent}  `)}`;
  }
  const line = `${lead} ${inline(value)}\n`;
  const fits = indent.length > 2 && line.length <= LINE && !line.includes("\\n");
  if (Array.isArray(value) && line.length > LINE && value.some(isRecord))
    return `${lead}\n${value.map((item) => `${indent}  - ${inline(item)}\n`).join("")}`;
  if (fits || !isRecord(value) || Object.keys(value).length === 0) return line;
  const entries = Object.entries(value).map(([key, item]) => entryLines(key, item, `${indent}  `));
  return `${lead}\n${entries.join("")}`;
}
