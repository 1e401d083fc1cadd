<!-- The back of a deck's cards, in the deck's own colour. It fills what it is put in. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import type { Back } from "./decks";

  const { back }: { back: Back } = $props();
</script>

<div style:--own="oklch(0.42 0.11 {back.hue})">
  <span><Emblem name={back.emblem} /></span>
  <strong>{back.name}</strong>
</div>

<style>
  /* It keeps well inside the cut, since no printer lines its two sides up exactly. */
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 3mm;
    margin: 7mm;
    padding: 2mm;
    overflow: hidden;
    border: 1.6mm double var(--own);
    border-radius: 3mm;
    color: var(--own);
    direction: ltr;
    text-align: center;
  }

  span {
    font-size: 20mm;
  }

  strong {
    font-family: var(--display);
    font-size: 4mm;
    overflow-wrap: anywhere;
  }
</style>
