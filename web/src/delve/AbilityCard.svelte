<!-- A hero's card. In a turn its two halves are pressed; otherwise it is pressed as a whole. -->
<script lang="ts">
  import type { GameInfo } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import Flavour from "../kit/Flavour.svelte";
  import { labelOf } from "../kit/format";
  import { inspect, type Details } from "../kit/inspection.svelte";
  import HalfLines from "./HalfLines.svelte";
  import type { DelveCatalog, HalfSide, HeroSheetView } from "./wire";

  interface Props {
    game: GameInfo;
    id: string;
    /** Of the hero who holds it. */
    sheet?: HeroSheetView;
    /** Given where it is not played but fills a card of poker size: the lines at its foot. */
    foot?: string[];
    details?: () => Details;
    /** What a picked card is for. */
    badge?: string;
    onpress?: () => void;
    /** For a turn: which half is in use, and what pressing one does. */
    halves?: { used?: HalfSide; onpress: (side: HalfSide) => void };
  }

  const { game, id, sheet, foot, details, badge, onpress, halves }: Props = $props();

  const SIDES = ["top", "bottom"] as const;

  const label = $derived(labelOf(game.cards, id));
  const card = $derived((game.catalog as DelveCatalog).abilities[id]);
  const isSecond = $derived(!!sheet && sheet.seat % 2 === 0);
</script>

{#snippet head()}
  <span class="title" data-fits>
    <strong>{card?.initiative}</strong>
    <span class="name">{label.name}</span>
  </span>
  <span class={["picture", { second: isSecond }]} data-art>
    <Emblem name={label.emblem ?? "card-random"} />
  </span>
{/snippet}

{#snippet lines(side: HalfSide)}
  {const half = $derived(card?.halves[side === "top" ? 0 : 1])}
  {const altered = $derived(sheet?.altered?.find((it) => it.card === id && it.side === side))}
  {#if half}<HalfLines {game} {half} altered={altered?.lines} />{/if}
{/snippet}

{#if card && foot}
  <div class="card whole" data-fits>
    {@render head()}
    {#each SIDES as side (side)}<span class="half" data-fits>{@render lines(side)}</span>{/each}
    <span class="foot">{foot.join(" ")}<Flavour text={label.flavour} /></span>
  </div>
{:else if card && halves}
  <div class="holder turn" data-spot={id} {@attach inspect(() => details?.())}>
    <div class="card">
      {@render head()}
      {#each SIDES as side (side)}
        <button
          class="half"
          aria-pressed={halves.used === side}
          onclick={() => halves.onpress(side)}
        >
          <span class="spoken">{label.name}, {side}:</span>
          {@render lines(side)}
        </button>
      {/each}
    </div>
  </div>
{:else if card}
  <button
    class="holder"
    data-spot={id}
    aria-pressed={!!badge}
    onclick={onpress}
    {@attach inspect(() => details?.())}
  >
    <span class="card">
      {@render head()}
      {#each SIDES as side (side)}<span class="half">{@render lines(side)}</span>{/each}
    </span>
    {#if badge}<span class="badge">{badge}</span>{/if}
  </button>
{/if}

<style>
  .holder {
    position: relative;
    border-radius: 0.45rem;
    container: ability / size;
    transition: translate var(--beat);
  }

  .card {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 1.9em minmax(1.6em, 1fr) minmax(3.1em, auto) minmax(2.3em, auto) / minmax(
        0,
        1fr
      );
    gap: 2px;
    padding: 3px;
    border-radius: 0.45rem;
    background: linear-gradient(#4a3a33, #221a17) #2e2420;
    box-shadow: var(--lift);
    font-size: 1rem;
    line-height: 1;
  }

  .whole {
    grid-template-rows: auto minmax(1.5em, 1fr) minmax(24%, auto) minmax(20%, auto) auto;
    padding: 0.4em;
    border-radius: 0;
    color: var(--ink);
    font-size: calc(0.25em * var(--fit, 1));
    overflow-wrap: anywhere;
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

  :global(.thrifty) .whole :is(.half, .picture) {
    border: 1px solid var(--accent);
    color: var(--paper-ink);
    background: none;
  }

  :global(.wide) button.holder:hover,
  :global(.wide) .holder[aria-pressed="true"] {
    translate: 0 -0.3rem;
  }

  .holder[aria-pressed="true"] {
    z-index: 1;
    box-shadow: 0 0 0 3px var(--gold);
  }

  .title {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.1em;
    overflow: hidden;
  }

  strong {
    color: var(--accent, #ffb870);
    font-size: 1.2em;
  }

  .name {
    flex: 1;
    min-width: 0;
    font-size: 0.88em;
    font-weight: 700;
    line-height: 0.95;
    overflow-wrap: anywhere;
  }

  .picture {
    display: grid;
    place-items: center;
    overflow: hidden;
    border-radius: 0.25em;
    color: #eef5ff;
    background:
      repeating-conic-gradient(rgb(255 255 255 / 6%) 0 10deg, transparent 0 20deg),
      radial-gradient(circle, #6c96c2, #27456b 55%, #121f33);
    container-type: size;
    print-color-adjust: exact;
  }

  .picture.second,
  .whole .picture {
    color: #fff4d6;
    background:
      repeating-conic-gradient(rgb(255 255 255 / 6%) 0 10deg, transparent 0 20deg),
      radial-gradient(circle, #d99a3a, #7a3f12 55%, #2b1508);
  }

  .picture :global(svg) {
    font-size: 88cqmin;
    filter: drop-shadow(0 0.04em 0.03em rgb(0 0 0 / 70%));
  }

  .half {
    position: relative;
    display: grid;
    /* Text that is too long for a small card keeps its start. */
    place-content: safe center;
    gap: 0.12em;
    min-height: 0;
    padding: 0.15em 0.2em;
    overflow: hidden;
    border-radius: 0.25em;
    color: var(--paper-ink);
    background: #e9dcc3;
    font-size: 0.85em;
    text-align: center;
  }

  .half + .half {
    background: #d6cab3;
  }

  .turn .card {
    grid-template-rows: 1.5em minmax(0, 1fr) minmax(max(44px, 3.2em), auto) minmax(
        max(44px, 3.2em),
        auto
      );
  }

  .turn .half {
    font-size: 0.95em;
  }

  .half[aria-pressed="false"] {
    background: #c4b79f;
  }

  .half[aria-pressed="true"] {
    background: #fbefcf;
    box-shadow: 0 0 0 3px var(--gold-deep) inset;
    font-weight: 700;
  }

  .half[aria-pressed="true"]::after {
    content: "✓" / "";
    position: absolute;
    right: 0.35em;
    bottom: 0.3em;
  }

  .badge {
    position: absolute;
    inset: 1.9rem auto auto -0.1rem;
    padding: 0.15rem 0.4rem;
    border-radius: 1rem;
    color: var(--paper-ink);
    background: var(--gold);
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }

  /* On a phone the picture lies behind the title, and each half is one row. */
  @container ability (max-height: 8.5rem) {
    .card,
    .turn .card {
      grid-template-rows: 1.6rem minmax(0, 1fr) minmax(0, 1fr);
      gap: 1px;
      padding: 2px;
      font-size: 0.84rem;
    }

    .title,
    .picture {
      grid-area: 1 / 1;
    }

    .title {
      z-index: 1;
      text-shadow: 0 1px 2px #000;
    }

    .picture {
      justify-items: end;
      opacity: 0.45;
    }

    button.holder .half {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 0.25em;
      padding: 0;
      font-size: 0.88em;
    }

    .badge {
      inset: -0.5rem 0 auto auto;
      padding: 0.05rem 0.3rem;
      font-size: 0.72rem;
    }
  }
</style>
