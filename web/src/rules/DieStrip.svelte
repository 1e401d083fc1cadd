<!-- A die's six faces in a row, each one em square and numbered for a plain die to look up. -->
<script lang="ts">
  import type { Component } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";

  const { item }: { item: Component } = $props();
</script>

<span class="strip" role="img" aria-label={item.faces.map(({ text }) => text).join(", ")}>
  {#each item.faces as { emblem, mark }, nth (nth)}
    <span class="face">
      <span class="roll">{nth + 1}</span>
      <span class="sign">
        {#if emblem}<Emblem name={emblem} />{/if}<span class={{ beside: emblem }}>{mark}</span>
      </span>
      <span class="name" style:--letters={item.name.length}>{item.name}</span>
    </span>
  {/each}
</span>

<style>
  .strip {
    display: flex;
  }

  .face {
    position: relative;
    display: grid;
    flex: none;
    grid-template: 1fr auto / minmax(0, 1fr);
    place-items: center;
    width: 1em;
    height: 1em;
    padding: 0.05em 0;
    border: 1px solid #8a8170;
    color: var(--paper-ink);
    background: var(--paper);
    line-height: 1;
  }

  .face + .face {
    border-left: 0;
  }

  .roll {
    position: absolute;
    top: 0.2em;
    left: 0.3em;
    font-size: 0.17em;
  }

  .sign {
    display: flex;
    font-size: 0.56em;
    font-weight: 700;
  }

  .beside {
    position: absolute;
    top: 0.1em;
    right: 0.1em;
    font-size: 0.45em;
  }

  .name {
    font-size: min(0.17em, 1.9em / var(--letters));
    white-space: nowrap;
  }
</style>
