<!-- The editor's top bar: how the copy stands, and what can be done with it. -->
<script lang="ts">
  import { api, downloadLink, explain } from "../api/client";
  import Emblem from "../kit/Emblem.svelte";
  import { counted } from "../kit/format";
  import { route } from "../kit/route.svelte";
  import type { Drafting } from "./drafting.svelte";
  import Trial from "./Trial.svelte";

  const { drafting }: { drafting: Drafting } = $props();

  const id = $derived(drafting.saved.id);
  const game = $derived(drafting.saved.book?.game);
  const [least, most] = $derived([game?.min_players ?? 1, game?.max_players ?? 1]);
  const status = $derived.by(() => {
    if (!drafting.isSaved) return drafting.conflict || drafting.notice ? "Not saved" : "Saving";
    return drafting.errors > 0 ? `Saved, with ${counted(drafting.errors, "error")}` : "Saved";
  });

  let wanted = $state(1);
  let simulating = $state(false);
  const players = $derived(Math.min(most, Math.max(least, wanted)));

  /** Saves first, so that it is done with what is on the screen. */
  async function withSaved(work: () => unknown, mustPlay = true): Promise<void> {
    await drafting.save();
    if (!drafting.isSaved) return;
    try {
      if (mustPlay && drafting.errors > 0)
        throw new Error("mend the errors listed under the text first");
      await work();
    } catch (error) {
      drafting.notice = explain(error);
    }
  }

  function download(): void {
    const link = Object.assign(document.createElement("a"), {
      href: downloadLink(id),
      download: "",
    });
    link.click();
  }

  const play = async (): Promise<void> => route.sitDown(await api.create({ game: id, players }));
</script>

<svelte:head><title>Editing {game?.name ?? id} · Undercroft</title></svelte:head>

<header>
  <a class="button quiet" href="#/" aria-label="All games"><Emblem name="exit-door" /></a>
  <h1 class="clipped">{game?.name ?? id}</h1>
  <p role="status" class={drafting.errors > 0 ? "errors" : "soft"}>{status}</p>
  <button class="button quiet" onclick={() => withSaved(() => route.go("rules", id))}>Rules</button>
  <button class="button quiet" onclick={() => withSaved(() => route.go("rules", id, "print"))}>
    Print
  </button>
  <button class="button quiet" onclick={() => withSaved(download, false)}>Download</button>
  {#if least < most}
    <select class="button" aria-label="Players" bind:value={wanted}>
      {#each { length: most - least + 1 }, nth (nth)}
        <option value={least + nth}>{counted(least + nth, "player")}</option>
      {/each}
    </select>
  {/if}
  <button class="button" onclick={() => withSaved(() => (simulating = true))}>Simulate</button>
  <button class="button primary" onclick={() => withSaved(play)}>Play</button>
</header>

{#if simulating}<Trial {id} {players} onclose={() => (simulating = false)} />{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.4rem;
    padding: 0.3rem 0.5rem;
    border-bottom: 1px solid var(--line);
    background: rgb(14 10 7 / 80%);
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
