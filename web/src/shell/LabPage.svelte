<script lang="ts">
  import { api, explain } from "../api/client";
  import type { Change } from "../api/wire";
  import { pending } from "../editor/pending";
  import Emblem from "../kit/Emblem.svelte";
  import { route } from "../kit/route.svelte";
  import Lab from "../lab/Lab.svelte";
  import { labStateFor } from "../lab/state.svelte";
  import Unopened from "./Unopened.svelte";

  const { id }: { id: string } = $props();

  let isApplying = false;

  /** A game that is no copy is given one, to take the changes. */
  async function apply(changes: Change[]): Promise<void> {
    if (isApplying) return;
    isApplying = true;
    try {
      const { is_copy, path } = await api.gameEntry(id);
      const copy = is_copy ? id : (await api.copy({ game: id, expansion: !path })).id;
      pending.set(copy, changes);
      route.go("edit", copy, "Changes");
    } catch (error) {
      labStateFor(id).notice = explain(error);
      isApplying = false;
    }
  }
</script>

<svelte:head><title>Balance lab · Undercroft</title></svelte:head>

{#await api.rules(id) then book}
  <header class="top-bar">
    <a class="button quiet" href="#/" aria-label="All games"><Emblem name="exit-door" /></a>
    <h1 class="clipped">{book.game.name}: the lab</h1>
    <a class="button quiet" href={route.linkTo("rules", id)}>Rules</a>
  </header>
  <main><Lab key={id} {book} onapply={apply} /></main>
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
