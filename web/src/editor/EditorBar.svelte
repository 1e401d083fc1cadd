<!-- The editor's top bar: how the copy stands, and what can be done with it. -->
<script lang="ts">
  import { api } from "../api/client";
  import Emblem from "../kit/Emblem.svelte";
  import { counted, partySizes } from "../kit/format";
  import { route } from "../kit/route.svelte";
  import type { DraftEditor } from "./draftEditor.svelte";

  const { draft, onsimulate }: { draft: DraftEditor; onsimulate: (players: number) => unknown } =
    $props();

  const id = $derived(draft.saved.id);
  const game = $derived(draft.saved.book?.game);
  const [least, most] = $derived([game?.min_players ?? 1, game?.max_players ?? 1]);
  const status = $derived.by(() => {
    if (!draft.isSaved) return draft.conflict || draft.notice ? "Not saved" : "Saving";
    return draft.errors > 0 ? `Saved, with ${counted(draft.errors, "error")}` : "Saved";
  });

  let wanted = $state(1);
  const players = $derived(Math.min(most, Math.max(least, wanted)));

  const play = async (): Promise<void> => route.sitDown(await api.create({ game: id, players }));
</script>

<svelte:head><title>Editing {game?.name ?? id} · Undercroft</title></svelte:head>

<header class="top-bar">
  <a class="button quiet" href="#/" aria-label="All games"><Emblem name="exit-door" /></a>
  <h1 class="clipped">{game?.name ?? id}</h1>
  <p role="status" class={draft.errors > 0 ? "errors" : "soft"}>{status}</p>
  <button class="button quiet" onclick={() => draft.withSaved(() => route.go("rules", id))}>
    Rules
  </button>
  <button
    class="button quiet"
    onclick={() => draft.withSaved(() => route.go("rules", id, "print"))}
  >
    Print
  </button>
  <button class="button quiet" onclick={() => draft.withSaved(() => api.download(id), false)}>
    Download
  </button>
  {#if game && least < most}
    <select class="button" aria-label="Players" bind:value={wanted}>
      {#each partySizes(game) as size (size)}
        <option value={size}>{counted(size, "player")}</option>
      {/each}
    </select>
  {/if}
  <button class="button" onclick={() => draft.withSaved(() => onsimulate(players))}>
    Simulate
  </button>
  <button class="button primary" onclick={() => draft.withSaved(play)}>Play</button>
</header>

<style>
  header {
    flex-wrap: wrap;
    gap: 0.2rem 0.4rem;
    padding: 0.3rem 0.5rem;
  }

  h1 {
    max-width: 55vw;
    color: var(--gold);
    font-size: 1.25rem;
  }

  p {
    flex: 1 0 4rem;
    padding: 0 0.5rem;
  }

  .quiet {
    padding: 0 0.4rem;
  }

  .errors {
    color: var(--danger);
  }
</style>
