<!-- A hero's card. In a turn its two halves are pressed; otherwise it is pressed as a whole. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { inspect } from "../kit/inspection.svelte";
  import { useDelve } from "./delve.svelte";
  import { cardSheet, halfMarks } from "./sheets";
  import type { HalfText } from "./wire";

  interface Props {
    id: string;
    /** What a picked card is for. */
    badge?: string;
    onpress?: () => void;
    /** For a turn: which half is in use, and what pressing one does. */
    halves?: { used?: "top" | "bottom"; onpress: (side: "top" | "bottom") => void };
  }

  const { id, badge, onpress, halves }: Props = $props();

  const delve = useDelve();
  const label = $derived(delve.card(id));
  const card = $derived(delve.catalog.abilities[id]);
</script>

{#snippet title()}
  <span class="title">
    <strong>{card?.initiative}</strong>
    <span class="name">{label.name}</span>
    <span class="emblem"><Emblem name={label.emblem ?? "card-random"} /></span>
  </span>
{/snippet}

{#snippet text(half: HalfText)}
  <span>{half.text.replace(/\.$/, "")}</span>
  {#if halfMarks(half)}<span class="marks">{halfMarks(half)}</span>{/if}
{/snippet}

{#if card && halves}
  <div class="card turn">
    {@render title()}
    {#each ["top", "bottom"] as const as side, nth (side)}
      <button class="half" aria-pressed={halves.used === side} onclick={() => halves.onpress(side)}>
        <span class="spoken">{label.name}, {side}:</span>
        {@render text(card.halves[nth === 0 ? 0 : 1])}
      </button>
    {/each}
  </div>
{:else if card}
  <button
    class="card"
    aria-pressed={!!badge}
    onclick={onpress}
    {@attach inspect(() => cardSheet(delve, id))}
  >
    {@render title()}
    {#each card.halves as half, nth (nth)}<span class="half">{@render text(half)}</span>{/each}
    {#if badge}<span class="badge">{badge}</span>{/if}
  </button>
{/if}

<style>
  .card {
    position: relative;
    display: grid;
    flex: 0 1 8.4rem;
    grid-template: 2.1rem 1.25fr 1fr / minmax(0, 1fr);
    gap: 2px;
    min-width: 6.6rem;
    padding: 3px;
    border-radius: 0.45rem;
    background: linear-gradient(#4a3a33, #221a17) #2e2420;
    box-shadow: var(--lift);
    line-height: 1;
    transition: translate var(--beat);
  }

  .turn {
    flex-basis: 12rem;
  }

  button.card:hover,
  .card[aria-pressed="true"] {
    translate: 0 -0.3rem;
  }

  .card[aria-pressed="true"] {
    box-shadow: 0 0 0 3px var(--gold);
  }

  .title {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0 0.15rem;
    overflow: hidden;
  }

  strong {
    color: #ffb870;
    font-size: 1.2rem;
  }

  .name {
    flex: 1;
    min-width: 0;
    font-size: 0.85rem;
    font-weight: 700;
  }

  .emblem {
    color: #ffb870;
    font-size: 1.35rem;
  }

  .half {
    position: relative;
    display: grid;
    place-content: center;
    gap: 0.1rem;
    min-height: 0;
    padding: 0.1rem 0.2rem;
    overflow: hidden;
    border-radius: 0.25rem;
    color: var(--paper-ink);
    background: #e9dcc3;
    font-size: 0.85rem;
    text-align: center;
  }

  .half + .half {
    background: #cfc3ad;
  }

  .turn .half {
    font-size: 1rem;
  }

  .half[aria-pressed="false"] {
    color: var(--ink-soft);
    background: #1d1715;
  }

  .half[aria-pressed="true"] {
    background: #f6e7c3;
    box-shadow: 0 0 0 3px var(--gold-deep) inset;
    font-weight: 700;
  }

  .marks {
    font-size: 0.75rem;
    font-weight: 700;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }

  .badge {
    position: absolute;
    inset: auto 15% -0.45rem;
    padding: 0.1rem;
    border-radius: 1rem;
    color: var(--paper-ink);
    background: var(--gold);
    font-size: 0.8rem;
    font-weight: 700;
    text-align: center;
  }
</style>
