<script lang="ts">
  import { api } from "../api/client";
  import Emblem from "../kit/Emblem.svelte";
  import { route } from "../kit/route.svelte";
  import Lab from "../lab/Lab.svelte";
  import Unopened from "./Unopened.svelte";

  const { id }: { id: string } = $props();
</script>

<svelte:head><title>Balance lab · Undercroft</title></svelte:head>

{#await api.rules(id) then book}
  <header class="top-bar">
    <a class="button quiet" href="#/" aria-label="All games"><Emblem name="exit-door" /></a>
    <h1 class="clipped">{book.game.name}: the lab</h1>
    <a class="button quiet" href={route.linkTo("rules", id)}>Rules</a>
  </header>
  <main><Lab key={id} {book} /></main>
{:catch error}
  <Unopened what="game" {error} />
{/await}

<style>
  header {
    gap: 0.4rem;
    padding: 0.3rem 0.5rem;
  }

  h1 {
    flex: 1;
    color: var(--gold);
    font-size: 1.25rem;
  }

  main {
    max-width: 84rem;
    margin: auto;
    padding: 1rem;
  }
</style>
