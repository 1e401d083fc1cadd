<script lang="ts">
  import { api } from "../api/client";
  import { families } from "./families";
  import Unopened from "./Unopened.svelte";

  const { id }: { id: string } = $props();
</script>

{#await api.open(id) then table}
  {const Family = $derived(families[table.game.ruleset])}
  {#if Family}
    <Family {table} />
  {:else}
    <Unopened what="table" error="there is no table for the ruleset {table.game.ruleset}" />
  {/if}
{:catch error}
  <Unopened what="table" {error} />
{/await}
