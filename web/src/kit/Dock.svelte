<!-- The prompt at the foot of a table. On a small screen advice goes above it, and a hint takes its place. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { layout } from "./screen";
  import type { Session } from "./session.svelte";

  const { session, advice, children }: { session: Session; advice: Snippet; children: Snippet } =
    $props();
</script>

<div class={["dock", { hinting: layout.isNarrow && session.showsHint }]}>
  {#if layout.isNarrow}{@render advice()}{/if}
  {@render children()}
</div>

<style>
  .dock {
    display: flex;
    flex: none;
    flex-direction: column;
    grid-area: dock;
    justify-content: end;
    gap: 0.25rem;
    min-width: 0;
  }

  .hinting > :global(.prompt) {
    display: none;
  }
</style>
