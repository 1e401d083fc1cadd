// The outlines of emblems, each fetched the first time that it is drawn, and the pictures that stand in for them.

import { SvelteMap } from "svelte/reactivity";

const outlines = new SvelteMap<string, string>();
const requested: Record<string, boolean> = Object.create(null) as Record<string, boolean>;
let fetching: Promise<unknown> = Promise.resolve();

async function fetchOutline(name: string): Promise<void> {
  const response = await fetch(`/emblems/${encodeURIComponent(name)}`);
  if (response.ok) outlines.set(name, await response.text());
}

/** SVG path data in a square of 512, or nothing until it has arrived. */
export function outline(name: string): string | undefined {
  if (!requested[name]) {
    requested[name] = true;
    fetching = Promise.all([fetching, fetchOutline(name).catch(() => (requested[name] = false))]);
  }
  return outlines.get(name);
}

export function emblemsLoaded(): Promise<unknown> {
  return fetching;
}

export function isPicture(name: unknown): name is `pictures/${string}` {
  return typeof name === "string" && /^pictures\/[a-z\d-]*[\da-f]{8}\.\w+$/.test(name);
}

export function pictureAddress(name: string): string {
  return outlines.get(name) ?? `/${name}`;
}

/** Takes outlines and pictures that came with the page, which then has no server to ask. */
export function supply(given: Record<string, string>): void {
  for (const [name, outline] of Object.entries(given)) {
    requested[name] = true;
    outlines.set(name, outline);
  }
}
