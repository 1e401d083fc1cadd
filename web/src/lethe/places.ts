// The fixed places of the table: `boss`, `front-2`, `hero-1` or `ally-1-3`.

import type { Place } from "./wire";

export function isHostile(place: Place | null): boolean {
  return /^(boss|front)/.test(place ?? "");
}
