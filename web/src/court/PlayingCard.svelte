<!-- One card of a suit, face up. -->
<script lang="ts">
  import Card from "../kit/Card.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import { useCourt } from "./court.svelte";

  const { card, deck }: { card: string; deck: string } = $props();

  /** The suit emblems that playing cards print in red. */
  const RED = ["hearts", "diamonds"];

  const court = useCourt();
  const suit = $derived(labelOf(court.session.game.zones, deck).emblem ?? "card-random");
  const picture = $derived(labelOf(court.session.game.cards, card).emblem);
  const { rank, value } = $derived(court.card(card));
</script>

<Card flips>
  <span class={["face", { red: RED.includes(suit) }]}>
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
    font-size: 1.1em;
  }

  .corner span {
    font-size: 0.6em;
  }

  .picture {
    place-self: center;
    font-size: 1.45em;
  }

  .value {
    justify-self: end;
    font-size: 0.75em;
  }
</style>
