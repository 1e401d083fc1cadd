<!-- One card of a suit, face up. -->
<script lang="ts">
  import type { GameInfo } from "../api/wire";
  import Card from "../kit/Card.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import type { CourtCatalog } from "./wire";

  const { game, card, deck }: { game: GameInfo; card: string; deck: string } = $props();

  /** The suit emblems that playing cards print in red. */
  const RED = ["hearts", "diamonds"];

  const suit = $derived(labelOf(game.zones, deck).emblem ?? "card-random");
  const picture = $derived(labelOf(game.cards, card).emblem);
  const { rank, value } = $derived(
    (game.catalog as CourtCatalog).cards.find(({ id }) => id === card) ?? { rank: "?", value: 0 },
  );
</script>

<Card flips>
  <span class={["face", { red: RED.includes(suit) }]} data-fits>
    <span class="corner">{rank}<span><Emblem name={suit} /></span></span>
    <span class="picture"><Emblem name={picture ?? suit} /></span>
    {#if rank !== String(value)}<span class="value">{value}</span>{/if}
  </span>
</Card>

<style>
  .face {
    position: absolute;
    inset: 0.1em 0.2em;
    display: grid;
    grid-template-rows: auto 1fr 0.75em;
    font-weight: 700;
    line-height: 1;
  }

  .red {
    color: #ab1f16;
  }

  .corner {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: calc(1.1em * var(--fit, 1));
  }

  .corner span {
    font-size: 0.6em;
  }

  .picture {
    place-self: center;
    font-size: 1.45em;
  }

  :global(.thrifty) .face {
    inset: 0.5em;
    font-size: 0.5em;
  }

  .value {
    justify-self: end;
    font-size: 0.75em;
  }
</style>
