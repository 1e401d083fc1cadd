// YAML as lines of coloured pieces. The editor's own parser and classes are used.

import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/yaml";

export type CodeLine = { text: string; classes: string }[];

export function highlighted(text: string): CodeLine[] {
  const lines: CodeLine[] = [[]];
  highlightCode(
    text.trimEnd(),
    parser.parse(text.trimEnd()),
    classHighlighter,
    (text, classes) => lines.at(-1)?.push({ text, classes }),
    () => lines.push([]),
  );
  return lines;
}
