<!-- A round counter, one em across. -->
<script lang="ts">
  import type { Component } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";

  /** A counter that is `named` can be told from others with the same emblem. */
  const {
    item,
    named = false,
    number,
    worth,
  }: { item: Component; named?: boolean; number?: number; worth?: number } = $props();
</script>

<span class={["token", { larger: worth }]}>
  <span class="emblem">
    <Emblem name={item.emblem ?? "token"} />{#if worth}<strong>{worth}</strong>{/if}
  </span>
  {#if named}
    <span class="name" style:--letters={item.name.length + (number ? 2 : 0)}>
      {item.name}
      {number ?? ""}
    </span>
  {/if}
</span>

<style>
  .token {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 1em;
    height: 1em;
    border: 1px solid #6b5530;
    border-radius: 50%;
    color: var(--paper-ink);
    background: var(--paper);
  }

  .emblem {
    font-size: 0.66em;
  }

  .emblem:has(+ .name) {
    font-size: 0.5em;
  }

  .larger {
    border: 0.05em double #6b5530;
  }

  .larger .emblem:has(+ .name) {
    display: flex;
    font-size: 0.36em;
    line-height: 1;
  }

  .name {
    font-size: min(0.15em, 1.55em / var(--letters));
    font-weight: 700;
    white-space: nowrap;
  }
</style>
