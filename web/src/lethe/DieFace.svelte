<!-- One face of a card's die, one em square, in the colour of the card's family. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import type { NamedCard } from "./box";
  import type { Face } from "./wire";

  /** With no face, it shows whose die it is. A `small` one leaves out the marks in its corners. */
  const { card, face, small = false }: { card: NamedCard; face?: Face; small?: boolean } = $props();

  const emblem = $derived(card.emblem ?? "perspective-dice-six");
</script>

<span class={["face", card.family, face?.kind]} aria-hidden="true">
  {#if face?.kind === "energy"}
    <span class="number">
      {face.energy}{#if !small}<span class="bolt"><Emblem name="power-lightning" /></span>{/if}
    </span>
    {#if card.family !== "basic" && !small}<span class="corner"><Emblem name={emblem} /></span>{/if}
  {:else}
    <span class="emblem"><Emblem name={emblem} /></span>
    {#if face?.kind === "boosted"}<span class="star"><Emblem name="round-star" /></span>{/if}
  {/if}
  {#if card.letter && !small}<span class="letter">{card.letter}</span>{/if}
</span>

<style>
  .face {
    --colour: #efe4c8;
    position: relative;
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 0.16em;
    color: #fff;
    background: linear-gradient(150deg, rgb(255 255 255 / 16%), transparent 45%, rgb(0 0 0 / 16%))
      var(--colour);
    box-shadow: 0 0 0 0.025em rgb(0 0 0 / 35%) inset;
    font-weight: 700;
    line-height: 1;
  }

  .basic {
    color: #2b2112;
  }

  .kit_ally {
    --colour: #1f6b3d;
  }

  .kit_ability {
    --colour: #a02a22;
  }

  .common,
  .rare {
    --colour: #2455a8;
  }

  .boosted {
    box-shadow: 0 0 0 0.06em #ffdf8a inset;
  }

  :global(.thrifty) .face:not(.basic) {
    color: var(--colour);
    background: none;
    box-shadow: 0 0 0 0.04em inset;
  }

  .number {
    display: flex;
    align-items: center;
    font-size: 0.62em;
  }

  .bolt {
    font-size: 0.56em;
  }

  .emblem {
    font-size: 0.7em;
  }

  .corner,
  .star,
  .letter {
    position: absolute;
    font-size: 0.27em;
  }

  .corner {
    top: 0.2em;
    left: 0.2em;
  }

  .star {
    --emblem-edge: #3a2604;
    --emblem-edge-width: 70;
    top: -0.05em;
    right: -0.05em;
    color: #ffdf8a;
    font-size: 0.4em;
  }

  .letter {
    right: 0.25em;
    bottom: 0.15em;
  }
</style>
