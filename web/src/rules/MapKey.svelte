<!-- What each marked cell of a map is, or starts with. -->
<script lang="ts">
  import type { PrintedMap } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";

  const { map }: { map: PrintedMap } = $props();

  const marked = $derived(
    map.cells.filter(
      ({ emblem, text, terrain }) => text && (emblem || map.links || terrain === "wall"),
    ),
  );
  const kinds = $derived([...new Set(marked.map(({ text }) => text))]);
</script>

<ul aria-label="Key to the map">
  {#each kinds as kind (kind)}
    {const cells = $derived(marked.filter(({ text }) => text === kind))}
    <li>
      {#if cells[0]?.emblem}<Emblem name={cells[0].emblem} />{/if}
      <span>
        <strong>{kind}</strong>:
        {cells[0]?.terrain === "wall" ? "hatched" : cells.map(({ name }) => name).join(", ")}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14em, 100%), 1fr));
    gap: 0.3em 1em;
    margin-top: 0.5em;
  }

  li {
    display: flex;
    align-items: start;
    gap: 0.3em;
  }

  li > :global(svg) {
    flex: none;
    font-size: 1.4em;
  }
</style>
