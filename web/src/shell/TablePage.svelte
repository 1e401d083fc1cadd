<script lang="ts">
  import type { Component } from "svelte";
  import { api } from "../api/client";
  import type { Table } from "../api/wire";
  import { families } from "./families";
  import Unopened from "./Unopened.svelte";

  const { id }: { id: string } = $props();

  async function open(): Promise<[Table, Component<{ table: Table }>]> {
    const table = await api.open(id);
    const family = await families[table.game.ruleset]?.();
    if (!family) throw new Error(`there is no table for the ruleset ${table.game.ruleset}`);
    return [table, family.default];
  }
</script>

{#await open() then [table, Family]}
  <Family {table} />
{:catch error}
  <Unopened what="table" {error} />
{/await}
