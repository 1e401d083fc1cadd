// Where a room's furnishings go. It is the same each time for one map.

import { cell, centre } from "../hexes";
import type { Hex, ScenarioInfo } from "../wire";

export interface Point {
  x: number;
  y: number;
}

/** From 0 to 1, and as good as random. */
export function luck(hex: Hex, salt = 0): number {
  const { column, row } = cell(hex);
  const wave = Math.sin(column * 127.1 + row * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function apart(one: Hex, other: Hex): number {
  const [from, to] = [centre(one), centre(other)];
  return Math.hypot(from.x - to.x, from.y - to.y);
}

export function touch(one: Hex, other: Hex): boolean {
  return one !== other && apart(one, other) < 0.9;
}

/** SVG path data for all of these hexes. */
export function area(hexes: Hex[]): string {
  const half = Math.sqrt(3) / 4;
  const one = ({ x, y }: Point): string =>
    `M${x - 0.5} ${y}l.25 ${-half}h.5l.25 ${half}l-.25 ${half}h-.5z`;
  return hexes.map(centre).map(one).join("");
}

/** The floor with a little of the wall round it, in hex widths. */
export function bounds({ floor }: ScenarioInfo): Point & { width: number; height: number } {
  const [xs, ys] = [floor.map((hex) => centre(hex).x), floor.map((hex) => centre(hex).y)];
  const [x, y] = [Math.min(...xs) - 0.62, Math.min(...ys) - 0.56];
  return { x, y, width: Math.max(...xs) + 0.62 - x, height: Math.max(...ys) + 0.56 - y };
}

/** Walls that stand free. */
export function pillars({ walls, floor }: ScenarioInfo): Hex[] {
  return walls.filter((wall) => floor.filter((hex) => touch(wall, hex)).length === 6);
}

/** Walls that carry a light, no two of them near each other. */
export function lights({ walls, floor }: ScenarioInfo): Hex[] {
  const facing = (wall: Hex): number => floor.filter((hex) => touch(wall, hex)).length;
  const best = walls.filter((wall) => facing(wall) > 1);
  const lit: Hex[] = [];
  for (const wall of best.toSorted((one, other) => facing(other) - facing(one)))
    if (lit.every((other) => apart(wall, other) > 2.6)) lit.push(wall);
  return lit;
}

/** In a throne room, the obstacle farthest from the door. */
export function throne({ scenery, obstacles }: ScenarioInfo): Hex | undefined {
  const farthest = obstacles.toSorted((one, other) => cell(other).column - cell(one).column)[0];
  return scenery === "throne_room" ? farthest : undefined;
}
