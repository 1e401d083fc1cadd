<!-- The cards that lie at a place, each zone as a chip in its top card's colour. They are read with the place. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import { useScene } from "./scene.svelte";

  const { place }: { place: string } = $props();

  const scene = useScene();
  const { game } = scene.session;
</script>

{#each scene.zonesAt(place) as pile (pile.zone)}
  {const card = $derived(scene.lyingIn(pile).at(-1)?.card)}
  {const { word, corner } = $derived(scene.catalog.cards[card ?? ""] ?? { word: "", corner: null })}
  {const look = $derived(scene.catalog.looks[word ?? ""])}
  {const emblem = $derived(card ? (labelOf(game.cards, card).emblem ?? look?.emblem) : undefined)}
  <span
    class={["chip", { down: !card, blank: card && !emblem && corner === null && pile.count === 1 }]}
    style:--own={look?.colour}
    data-spot={scene.plan.asksOf(pile.zone) ? undefined : pile.zone}
  >
    {#if !card}<Emblem name={labelOf(game.zones, pile.zone).emblem ?? "help"} />
    {:else if emblem}<Emblem name={emblem} />{/if}
    {#if corner !== null}<b>{corner}</b>{/if}
    {#if pile.count > 1}<small>×{pile.count}</small>{/if}
  </span>
{/each}

<style>
  .chip {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0.85em;
    height: 1.15em;
    padding: 0 0.08em;
    border-radius: 0.14em;
    color: var(--own, var(--paper-ink));
    background: var(--paper);
    box-shadow: 0 0.06em 0.12em #000;
    line-height: 1;
  }

  /* In a grid, the cell has its name. */
  :global(.grid) .blank {
    display: none;
  }

  .down {
    color: var(--gold);
    background: #2a1a12;
    box-shadow: 0 0 0 1px var(--paper);
  }

  small {
    font-size: 0.6em;
    font-weight: 700;
  }
</style>
