// The table for each ruleset, which is fetched when a game of it is opened.

import type { Component } from "svelte";
import type { Table } from "../api/wire";

type Fetched = Promise<{ default: Component<{ table: Table }> }>;

export const families: Partial<Record<string, () => Fetched>> = {
  court: () => import("../court/CourtTable.svelte"),
  delve: () => import("../delve/DelveTable.svelte"),
  lethe: () => import("../lethe/LetheTable.svelte"),
  tabletop: () => import("../tabletop/TabletopTable.svelte"),
};
