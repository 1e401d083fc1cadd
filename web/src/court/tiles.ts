// Where a tile is drawn. The board is eight units square, with A8 at the top left.

import type { Tile } from "./wire";

export const FILES = ["A", "B", "C", "D", "E", "F", "G", "H"];
export const RANKS = [8, 7, 6, 5, 4, 3, 2, 1];

export interface Point {
  x: number;
  y: number;
}

export function corner(tile: Tile): Point {
  return { x: FILES.indexOf(tile.charAt(0)), y: RANKS.indexOf(Number(tile.charAt(1))) };
}

export function centre(tile: Tile): Point {
  const { x, y } = corner(tile);
  return { x: x + 0.5, y: y + 0.5 };
}

export function tileAt({ x, y }: Point): Tile | undefined {
  const [file, rank] = [FILES[x], RANKS[y]];
  return file && rank ? `${file}${rank}` : undefined;
}

/** The point `distance` units from `from` on the way to `to`. */
export function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
