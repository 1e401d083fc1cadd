// A map as the model types it: a line for each row, and a symbol for each cell.

import type { MapSymbol } from "../api/wire";

export function rowsOf(map: string): string[][] {
  const rows = map.split("\n").map((line) => Array.from(line.replace(/\s/g, "")));
  return rows.filter((row) => row.length > 0);
}

/** The map with one cell changed. It grows to reach that cell, and otherwise keeps its spacing. */
export function painted(
  map: string,
  [column, row]: [number, number],
  brush: MapSymbol,
  legend: MapSymbol[],
): string {
  const [nothing = "", floor = ""] = legend.map(({ symbol }) => symbol);
  const gap = /\S \S/.test(map) ? " " : "";
  const rows = rowsOf(map);
  const width = Math.max(column + 1, ...rows.map(({ length }) => length));
  const added = Array.from({ length: row + 1 - rows.length }, () => nothing);
  let nth = -1;
  const lines = [...map.trimEnd().split("\n"), ...added].map((line) => {
    if (line.trim() === "") return line;
    nth += 1;
    const whole = line.trimEnd() + (gap + nothing).repeat(width - (rows[nth]?.length ?? 1));
    let at = -1;
    return whole.replace(/\S/gu, (symbol) => {
      at += 1;
      if (nth === row && at === column) return brush.symbol;
      return brush.single && symbol === brush.symbol ? floor : symbol;
    });
  });
  return `${lines.join("\n")}\n`;
}
