<!-- Something long. On a phone it is folded away under its title, until that is pressed. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { phoneScreen } from "../kit/screen";

  /** Where nothing is folded, only a title that `isHeading` shows. */
  const {
    title,
    isHeading = false,
    children,
  }: { title: Snippet; isHeading?: boolean; children: Snippet } = $props();
</script>

{#if phoneScreen.current}
  <details>
    <summary>{@render title()}</summary>
    {@render children()}
  </details>
{:else}
  {#if isHeading}{@render title()}{/if}
  {@render children()}
{/if}

<style>
  summary {
    padding: 0.7rem 0;
    color: var(--gold);
    cursor: pointer;
  }

  summary > :global(h3) {
    display: inline;
  }
</style>
