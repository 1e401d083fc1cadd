<!-- What the choice in hand would do to one figure's wounds, as a tag beside the number that it changes. -->
<script lang="ts">
  import type { ChangeStats } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { percent, span } from "../kit/format";

  const { effects }: { effects: ChangeStats[] } = $props();
</script>

{#each effects as { kind, least, most, chance, falls } (kind)}
  <span class={["forecast", kind]}>
    {kind === "healing" ? "+" : most > 0 ? "−" : ""}{span(least, most)}
    {#if falls > 0}<Emblem name="skull-crack" />{/if}
    {#if falls > 0 && falls < 1}
      <small>{percent(falls)}</small>
    {:else if chance < 1}
      <small>{percent(chance)}</small>
    {/if}
  </span>
{/each}

<style>
  .forecast {
    --emblem-fill: currentColor;
    display: flex;
    align-items: center;
    gap: 0.1em;
    margin-left: 0.15em;
    padding: 0 0.2em;
    border-radius: 0.3em;
    color: #10202a;
    background: #a3dba0;
    font-weight: 700;
    white-space: nowrap;
  }

  small {
    margin-left: 0.1em;
    padding-left: 0.2em;
    border-left: 1px solid;
    font-size: 0.85em;
  }

  .damage {
    color: #fff;
    background: #b3301e;
  }

  /* The dock and the preview have the odds. */
  @container place (max-width: 8rem) {
    small {
      display: none;
    }

    .forecast:has(small) {
      outline: 1px dashed #fff;
    }
  }

  @container place (max-width: 4.6rem) {
    .forecast :global(svg) {
      display: none;
    }
  }
</style>
