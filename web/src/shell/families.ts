// The table for each ruleset.

import type { Component } from "svelte";
import type { Table } from "../api/wire";
import CourtTable from "../court/CourtTable.svelte";
import DelveTable from "../delve/DelveTable.svelte";
import LetheTable from "../lethe/LetheTable.svelte";

export const families: Partial<Record<string, Component<{ table: Table }>>> = {
  court: CourtTable,
  delve: DelveTable,
  lethe: LetheTable,
};
