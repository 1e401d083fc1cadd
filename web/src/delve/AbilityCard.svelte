<!-- A hero's card. In a turn its two halves are pressed; otherwise it is pressed as a whole. -->
<script lang="ts">
  import type { GameInfo } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import { inspect, type Details } from "../kit/inspection.svelte";
  import { halfMarks } from "./details";
  import type { DelveCatalog, HalfText } from "./wire";

  interface Props {
    game: GameInfo;
    id: string;
    /** Given where it is not played but fills a card of poker size: the lines at its foot. */
    foot?: string[];
    details?: () => Details;
    /** What a picked card is for. */
    badge?: string;
    onpress?: () => void;
    /** For a turn: which half is in use, and what pressing one does. */
    halves?: { used?: "top" | "bottom"; onpress: (side: "top" | "bottom") => void };
  }

  const { game, id, foot, details, badge, onpress, halves }: Props = $props();

  const label = $derived(labelOf(game.cards, id));
  const card = $derived((game.catalog as DelveCatalog).abilities[id]);
</script>

{#snippet title()}
  <span class="title" data-fits>
    <strong>{card?.initiative}</strong>
    <span class="name">{label.name}</span>
    <span class="emblem"><Emblem name={label.emblem ?? "card-random"} /></span>
  </span>
{/snippet}

{#snippet text(half: HalfText)}
  <span>{half.text.replace(/\.$/, "")}</span>
  {#if halfMarks(half)}<span class="marks">{halfMarks(half)}</span>{/if}
{/snippet}

{#if card && foot}
  <div class="card whole" data-fits>
    {@render title()}
    {#each card.halves as half, nth (nth)}
      <span class="half" data-fits>{@render text(half)}</span>
    {/each}
    <span class="foot">{foot.join(" ")}</span>
  </div>
{:else if card && halves}
  <div class="card turn" data-spot={id}>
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
    data-spot={id}
    aria-pressed={!!badge}
    onclick={onpress}
    {@attach inspect(() => details?.())}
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
    font-size: 1rem;
    line-height: 1;
    transition: translate var(--beat);
  }

  .whole {
    position: absolute;
    inset: 0;
    grid-template-rows: minmax(20%, auto) minmax(0, 1fr) minmax(0, 1fr) auto;
    min-width: 0;
    padding: 0.5em;
    color: var(--ink);
    font-size: calc(0.27em * var(--fit, 1));
    overflow-wrap: anywhere;
  }

  .whole .half {
    align-content: safe center;
    line-height: 1.15;
  }

  .whole .title {
    line-height: 1.25;
  }

  .foot {
    padding-top: 0.3em;
    font-size: 0.62em;
    text-align: center;
  }

  :global(.thrifty) .whole {
    --accent: #9a4a10;
    background: none;
  }

  :global(.thrifty) .whole .half {
    border: 1px solid var(--accent);
    background: none;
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
    color: var(--accent, #ffb870);
    font-size: 1.2em;
  }

  .name {
    flex: 1;
    min-width: 0;
    font-size: 0.85em;
    font-weight: 700;
  }

  .emblem {
    color: var(--accent, #ffb870);
    font-size: 1.35em;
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
    font-size: 0.85em;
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
    font-size: 0.88em;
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
