// Writes the game-icons set beside the client, for the server to hand out one emblem at a time.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

interface IconSet {
  icons: Record<string, { body: string }>;
}

function outlines(): [name: string, outline: string][] {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const set = JSON.parse(readFileSync(file, "utf8")) as IconSet;
  return Object.entries(set.icons).map(([name, { body }]) => {
    const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(body)?.[1];
    if (!outline) throw new Error(`the icon ${name} is not a single path`);
    return [name, outline];
  });
}

export function emblems(): Plugin {
  return {
    name: "emblems",
    generateBundle() {
      const all = outlines();
      const emit = (fileName: string, lines: string[]): void => {
        this.emitFile({ type: "asset", fileName, source: lines.join("\n") });
      };
      emit(
        "emblem-names.txt",
        all.map(([name]) => name),
      );
      emit(
        "emblem-outlines.txt",
        all.map(([, outline]) => outline),
      );
    },
  };
}
