<!-- The one template of a card or a die's side: a colour and an emblem by its word, a big number, a name and text. -->
<script lang="ts">
  import type { GameInfo } from "../api/wire";
  import Card from "../kit/Card.svelte";
  import Die from "../kit/Die.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import Flavour from "../kit/Flavour.svelte";
  import { hyphenated, labelOf } from "../kit/format";
  import type { TabletopCatalog } from "./wire";

  const { game, card }: { game: GameInfo; card: string } = $props();

  const catalog = $derived(game.catalog as TabletopCatalog);
  const label = $derived(labelOf(game.cards, card));
  const { corner, word, lines, numbers, sides } = $derived(
    catalog.cards[card] ?? { corner: null, word: null, lines: [], numbers: [], sides: 0 },
  );
  const look = $derived(catalog.looks[word ?? ""]);
  const emblem = $derived(label.emblem ?? look?.emblem);
</script>

{#if sides > 0 && !emblem && corner !== null}
  <span class="pips"><Die face={corner} {sides} /></span>
{:else if sides > 0}
  <span class="die" style:--own={look?.colour}>
    <Emblem name={emblem ?? "perspective-dice-six"} />{#if corner !== null}<b>{corner}</b>{/if}
  </span>
{:else}
  <Card>
    <span class={["face", { wordy: lines.length > 0 }]} style:--own={look?.colour} data-fits>
      {#if corner !== null}<b class="corner">{corner}</b>{/if}
      {#if corner !== null && label.emblem && look?.emblem}
        <span class="suit"><Emblem name={look.emblem} /></span>
      {/if}
      <span class={["art", { low: corner !== null }]} data-art>
        {#if emblem}<Emblem name={emblem} />
        {:else if corner !== null}<b>{corner}</b>
        {:else}<Emblem name="card-random" />{/if}
      </span>
      {#if numbers.length > 0}
        <span class="numbers">
          {#each numbers as [id, number] (id)}
            {const attribute = $derived(labelOf(game.attributes ?? [], id))}
            {const sign = $derived(catalog.looks[id]?.emblem ?? attribute.emblem)}
            <b>
              {#if sign}<Emblem name={sign} />{:else}{attribute.name.slice(0, 1)}{/if}
              {number}
            </b>
          {/each}
        </span>
      {/if}
      <span class="name">{hyphenated(label.name)}</span>
      {#if lines.length > 0 || label.flavour}<span class="text">
          {lines.join(" ")}<Flavour text={label.flavour} />
        </span>{/if}
    </span>
  </Card>
{/if}

<style>
  .face,
  .die {
    --ink-own: var(--own, #4b3826);
  }

  .face {
    position: absolute;
    inset: 0.09em;
    display: flex;
    flex-direction: column;
    border: 0.04em solid var(--ink-own);
    border-radius: 0.17em;
    overflow: hidden;
    color: var(--ink-own);
    background: radial-gradient(
      circle at 50% 45%,
      transparent 35%,
      color-mix(in srgb, var(--ink-own) 12%, transparent)
    );
    container-type: inline-size;
    line-height: 1;
    text-align: center;
  }

  .corner {
    position: absolute;
    top: 0.02em;
    left: 0.12em;
    font-size: 0.95em;
  }

  .suit {
    position: absolute;
    top: 0.25em;
    right: 0.2em;
    font-size: 0.55em;
  }

  .art {
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-height: 0;
    container-type: size;
  }

  .low {
    margin-top: 0.7em;
  }

  .art > :global(*) {
    font-size: min(84cqh, 68cqw);
  }

  .name {
    padding: 0.2em 0.1em;
    color: #fff;
    background: var(--ink-own);
    font-size: max(calc(0.3em * var(--fit, 1)), 9px);
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .text {
    padding: 0.35em 0.3em 0.45em;
    color: var(--paper-ink);
    font-size: calc(0.22em * var(--fit, 1));
    line-height: 1.08;
    overflow-wrap: anywhere;
  }

  .numbers {
    display: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.4em;
    font-size: max(0.42em, 10px);
  }

  .numbers b {
    display: flex;
    gap: 0.1em;
  }

  /* A small card is read by holding it. */
  @container (max-width: 92px) {
    .numbers {
      display: flex;
    }

    .text {
      display: none;
    }
  }

  @container (max-width: 38px) {
    .low ~ .name {
      font-size: 0;
      height: 3px;
    }
  }

  .pips {
    display: grid;
    font-size: 2em;
  }

  .die {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 0.27em;
    color: var(--ink-own);
    background: var(--paper);
    box-shadow:
      0 0.1em 0 #a8977a,
      0 0.18em 0.15em rgb(0 0 0 / 65%);
    font-size: 1.5em;
  }

  .die:has(b) :global(svg) {
    font-size: 0.6em;
  }
</style>
