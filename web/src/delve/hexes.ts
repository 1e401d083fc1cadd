// Hexes by their names, and where each is drawn. One unit is a hex's width.

import { centre as cellCentre } from "../kit/cells";
import type { Hex } from "./wire";

export function cell(hex: Hex): { column: number; row: number } {
  return { column: hex.charCodeAt(0) - 65, row: Number(hex.slice(1)) - 1 };
}

export function hexAt(column: number, row: number): Hex {
  return `${String.fromCharCode(65 + column)}${row + 1}`;
}

export function centre(hex: Hex): { x: number; y: number } {
  const [x, y] = cellCentre(cell(hex), true);
  return { x, y };
}

/** A CSS `translate` that puts an element's origin on a hex's centre. */
export function over(hex: Hex): string {
  const { x, y } = centre(hex);
  return `${x}em ${y}em`;
}
