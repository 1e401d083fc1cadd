<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section aria-label={title}>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section > :global(* + *) {
    margin-top: 0.8em;
  }

  h2 {
    border-bottom: 1px solid var(--gold-deep);
    color: var(--gold);
    font-size: 1.5em;
    break-after: avoid;
  }
</style>
