// Where a map's cells are drawn. One unit is a cell's width.

import type { MapCell } from "../api/wire";

type CellPosition = Pick<MapCell, "column" | "row">;

interface Grid {
  cells: CellPosition[];
  /** Their odd columns sit half a hex lower. */
  hexes: boolean;
}

const HEX_HEIGHT = Math.sqrt(3) / 2;

export function centre({ column, row }: CellPosition, hexes: boolean): [x: number, y: number] {
  if (!hexes) return [column + 0.5, row + 0.5];
  return [0.5 + 0.75 * column, HEX_HEIGHT * (0.5 + row + (column % 2) / 2)];
}

/** SVG path data round the origin. */
export function shape(hexes: boolean): string {
  const half = HEX_HEIGHT / 2;
  return hexes ? `M-.5 0L-.25 ${-half}H.25L.5 0L.25 ${half}H-.25Z` : "M-.5 -.5H.5V.5H-.5Z";
}

export function extent({ cells, hexes }: Grid): [width: number, height: number] {
  const centres = cells.map((cell) => centre(cell, hexes));
  return [
    Math.max(0, ...centres.map(([x]) => x)) + 0.5,
    Math.max(0, ...centres.map(([, y]) => y)) + (hexes ? HEX_HEIGHT / 2 : 0.5),
  ];
}
