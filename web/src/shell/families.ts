// The table for each ruleset.

import type { Component } from "svelte";
import type { Table } from "../api/wire";
import CourtTable from "../court/CourtTable.svelte";

export const families: Partial<Record<string, Component<{ table: Table }>>> = {
  court: CourtTable,
};
