<script lang="ts">
  import type { WorkedExample } from "../api/wire";
  import Ours from "./Ours.svelte";

  const { example }: { example: WorkedExample } = $props();
</script>

<article class="panel">
  <h3>{example.name} <Ours ours={example.ours} /></h3>
  <p>{example.about}</p>
  <ol>
    {#each example.moves as { choice, events }, nth (nth)}
      <li><strong>{choice}.</strong> <span class="soft">{events.join(" ")}</span></li>
    {/each}
  </ol>
  {#if example.failures.length === 0}
    <p class="holds">Result: {example.results.join("; ")}.</p>
  {:else}
    <p class="fails">This no longer holds: {example.failures.join("; ")}.</p>
  {/if}
</article>

<style>
  article {
    display: grid;
    gap: 0.35em;
    padding: 0.7em 1em;
    break-inside: avoid;
  }

  h3 {
    font-size: 1.05em;
  }

  ol {
    padding-left: 1.4em;
    list-style: decimal;
  }

  .holds {
    color: var(--good);
  }

  .fails {
    color: var(--danger);
  }
</style>
