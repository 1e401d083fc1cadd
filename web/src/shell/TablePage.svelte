<script lang="ts">
  import { api, explain } from "../api/client";
  import { families } from "./families";

  const { id }: { id: string } = $props();
</script>

{#snippet problem(message: string)}
  <main class="panel">
    <h1>This table will not open</h1>
    <p role="alert">{message}</p>
    <a class="button" href="#/">Back to the games</a>
  </main>
{/snippet}

{#await api.open(id) then table}
  {const Family = $derived(families[table.game.ruleset])}
  {#if Family}
    <Family {table} />
  {:else}
    {@render problem(`There is no table for the ruleset ${table.game.ruleset}.`)}
  {/if}
{:catch error}
  {@render problem(explain(error))}
{/await}

<style>
  main {
    position: absolute;
    inset: 30% 1rem auto;
    display: grid;
    justify-items: center;
    gap: 1rem;
    max-width: 32rem;
    margin: auto;
    padding: 2rem;
    text-align: center;
  }

  h1 {
    font-size: 1.4rem;
  }
</style>
