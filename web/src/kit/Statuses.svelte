<!-- The statuses that a figure holds, as small tokens. -->
<script lang="ts">
  import type { Amount, Label } from "../api/wire";
  import Emblem from "./Emblem.svelte";
  import { labelOf } from "./format";

  const { held, labels }: { held: Amount[]; labels: Label[] } = $props();
</script>

{#each held as { id, amount } (id)}
  {const label = $derived(labelOf(labels, id))}
  <span class="status">
    <Emblem name={label.emblem ?? "sparkles"} />
    <span class="spoken">{label.name}</span>
    {amount}
  </span>
{/each}

<style>
  .status {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.12em;
    padding: 0 0.3em 0 0.2em;
    border: 1px solid var(--ward);
    border-radius: 1em;
    color: #e4f0fc;
    background: #1d3854;
    font-weight: 700;
    line-height: 1.2;
  }
</style>
