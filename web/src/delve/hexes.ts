// Where a hex is drawn. One unit is a hex's width; odd columns sit half a hex lower.

import type { Hex } from "./wire";

export const HEIGHT = Math.sqrt(3) / 2;

export function cell(hex: Hex): { column: number; row: number } {
  return { column: hex.charCodeAt(0) - 65, row: Number(hex.slice(1)) - 1 };
}

export function hexAt(column: number, row: number): Hex {
  return `${String.fromCharCode(65 + column)}${row + 1}`;
}

export function centre(hex: Hex): { x: number; y: number } {
  const { column, row } = cell(hex);
  return { x: 0.5 + 0.75 * column, y: HEIGHT * (0.5 + row + (column % 2) / 2) };
}

/** A CSS `translate` that puts an element's origin on a hex's centre. */
export function over(hex: Hex): string {
  const { x, y } = centre(hex);
  return `${x}em ${y}em`;
}

/** The size of a drawing that holds all these hexes. */
export function extent(hexes: Hex[]): { width: number; height: number } {
  const centres = hexes.map(centre);
  return {
    width: Math.max(0, ...centres.map(({ x }) => x)) + 0.5,
    height: Math.max(0, ...centres.map(({ y }) => y)) + HEIGHT / 2,
  };
}
