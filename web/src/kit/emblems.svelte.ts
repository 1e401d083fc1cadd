// The outlines of emblems, each fetched the first time that it is drawn.

import { SvelteMap } from "svelte/reactivity";

const outlines = new SvelteMap<string, string>();
const requested: Record<string, boolean> = Object.create(null) as Record<string, boolean>;

async function fetchOutline(name: string): Promise<void> {
  const response = await fetch(`/emblems/${encodeURIComponent(name)}`);
  if (response.ok) outlines.set(name, await response.text());
}

/** SVG path data in a square of 512, or nothing until it has arrived. */
export function outline(name: string): string | undefined {
  if (!requested[name]) {
    requested[name] = true;
    fetchOutline(name).catch(() => (requested[name] = false));
  }
  return outlines.get(name);
}

/** Takes outlines that came with the page, which then has no server to ask. */
export function supply(given: Record<string, string>): void {
  for (const [name, outline] of Object.entries(given)) {
    requested[name] = true;
    outlines.set(name, outline);
  }
}
