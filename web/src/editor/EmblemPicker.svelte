<!-- A search over every icon of the set. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import Dialog from "../kit/Dialog.svelte";
  import Emblem from "../kit/Emblem.svelte";

  const { onpick, onclose }: { onpick: (name: string) => void; onclose: () => void } = $props();

  const PAGE = 48;

  let search = $state("");
  let pages = $state(1);

  const words = $derived(search.toLowerCase().split(/[\s-]+/));

  /** Those with a word that starts as the search does come first. */
  function matching(names: string[]): string[] {
    const starts = (name: string): number => Number(`-${name}`.includes(`-${words[0]}`));
    const found = names.filter((name) => words.every((word) => name.includes(word)));
    return found.sort((a, b) => starts(b) - starts(a));
  }

  function focusSearch(box: HTMLElement): void {
    requestAnimationFrame(() => box.querySelector("input")?.focus());
  }
</script>

<Dialog title="Emblems" {onclose}>
  <div {@attach focusSearch}>
    <input
      class="field"
      aria-label="Search"
      placeholder="Search"
      bind:value={search}
      oninput={() => (pages = 1)}
    />
  </div>
  {#await api.emblems() then names}
    {const found = $derived(matching(names))}
    <p class="soft" role="status">{found.length} of {names.length} icons</p>
    <div class="icons">
      {#each found.slice(0, pages * PAGE) as name (name)}
        <button aria-label={name} title={name} onclick={() => onpick(name)}>
          <Emblem {name} />
        </button>
      {/each}
      {#if found.length > pages * PAGE}
        <button class="button more" onclick={() => (pages += 1)}>Show more</button>
      {/if}
    </div>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
  {#snippet actions()}<button class="button" onclick={onclose}>Cancel</button>{/snippet}
</Dialog>

<style>
  .icons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.6rem, 1fr));
    align-content: start;
    gap: 0.2rem;
    height: 44dvh;
    padding: 4px;
    overflow-y: auto;
  }

  .icons button:not(.more) {
    display: grid;
    place-items: center;
    height: 3.6rem;
    border-radius: var(--radius);
    font-size: 2.7rem;
  }

  .icons button:hover {
    color: var(--gold);
    background: var(--panel-raised);
  }

  .more {
    grid-column: 1 / -1;
  }
</style>
