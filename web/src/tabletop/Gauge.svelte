<!-- A counter, an attribute or a readout: its emblem, name and value, and its track if it has one. -->
<script lang="ts">
  import type { Label, PlainValue } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { inspectOnPress } from "../kit/inspection.svelte";
  import { inWords } from "../kit/format";
  import { useScene } from "./scene.svelte";

  const { label, value }: { label: Label; value: PlainValue } = $props();

  const scene = useScene();
  const { looks, tracks } = scene.catalog;
  const word = $derived(typeof value === "string" ? looks[value] : undefined);
  const emblem = $derived(word?.emblem ?? scene.emblemOf(label));
  const length = $derived(typeof value === "number" ? (tracks[label.id] ?? 0) : 0);
  const words = $derived(value === true ? "" : inWords(value) + (length ? ` of ${length}` : ""));
</script>

<button
  class="gauge"
  style:--own={(word ?? looks[label.id])?.colour}
  aria-label="{label.name} {words}"
  tabindex="-1"
  {@attach inspectOnPress(() => ({
    title: label.name,
    subtitle: words,
    emblem,
    sections: [{ lines: label.about ? [label.about] : [] }],
  }))}
>
  <span class="token"><Emblem name={emblem} /></span>
  <span class="words">
    <span>
      <span class="soft">{label.name}</span>
      {#key value}<b>{value === true ? "" : inWords(value)}</b>{/key}{#if length > 6}<span
          class="soft"
        >
          /{length}
        </span>{/if}
    </span>
    {#if length > 0}
      <span class="track">
        {#each { length }, nth (nth)}<i class={{ on: nth < Number(value) }}></i>{/each}
      </span>
    {/if}
  </span>
</button>

<style>
  .gauge {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 24px;
    cursor: default;
    line-height: 1.05;
  }

  .token {
    padding: 0.2em;
    border-radius: 50%;
    color: #fff;
    background: var(--own, #5a4326);
    box-shadow:
      0 0 0 1px rgb(255 235 200 / 35%),
      0 0.12em 0.2em #000;
    font-size: 1.2em;
  }

  .words {
    display: grid;
    gap: 0.12em;
    overflow-wrap: anywhere;
  }

  b {
    display: inline-block;
    font-size: 1.15em;
    animation: change calc(4 * var(--beat)) ease-out;
  }

  .track {
    display: flex;
    gap: 2px;
  }

  i {
    flex: 1 0 0.2em;
    height: 0.34em;
    border-radius: 0.1em;
    box-shadow: 0 0 0 1px rgb(255 235 200 / 30%) inset;
  }

  .on {
    background: var(--gold);
  }

  @keyframes change {
    from {
      color: var(--gold);
      scale: 1.7;
    }
  }
</style>
