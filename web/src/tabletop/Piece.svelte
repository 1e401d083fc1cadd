<!-- One card or die where it lies, with what clues have told of it. -->
<script lang="ts">
  import type { ZoneView } from "../api/wire";
  import Card from "../kit/Card.svelte";
  import { cardSpot } from "../kit/choosing.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import { inWords, labelOf } from "../kit/format";
  import { cardDetails, cardName, clueWords, liveClues, zoneDetails } from "./details";
  import Face from "./Face.svelte";
  import Pressable from "./Pressable.svelte";
  import { type Lying, useScene } from "./scene.svelte";
  import { kindIn } from "./spots";

  interface Props {
    pile: ZoneView;
    lying: Lying;
    isTaken?: boolean;
    /** It is the top of a stack, and so is read as the whole. */
    isTop?: boolean;
  }

  const { pile, lying, isTaken, isTop }: Props = $props();

  const scene = useScene();
  const { game } = scene.session;
  const { card, clues, position } = $derived(lying);
  const thing = $derived({
    spot: cardSpot(pile, position),
    name: cardName(scene, lying),
    kind: card ? kindIn(pile, card) : undefined,
  });
  const told = $derived(liveClues(clues).filter(({ holds }) => holds || !card));
</script>

<Pressable
  {thing}
  {isTaken}
  class="piece"
  data-card={card ?? ""}
  aria-label={clues.length > 0 ? `${thing.name}, told ${clueWords(clues)}` : thing.name}
  read={() => (isTop ? zoneDetails(scene, pile) : cardDetails(scene, lying))}
>
  {#if card}
    <Face {game} {card} />
  {:else}
    <Card
      back={told.length > 0
        ? undefined
        : (labelOf(game.zones, pile.zone).emblem ?? game.emblem ?? "card-random")}
    />
  {/if}
  {#if told.length > 0}
    <span class={["clues", { brief: card }]}>
      {#each told as { value, holds }, nth (nth)}
        {const look = $derived(scene.catalog.looks[String(value)])}
        <b class={{ not: !holds }} style:--own={look?.colour}>
          {#if look?.emblem}<Emblem name={look.emblem} />{:else}{inWords(value)}{/if}
        </b>
      {/each}
    </span>
  {/if}
</Pressable>

<style>
  :global(.piece) {
    position: relative;
    display: grid;
    flex: none;
    width: max-content;
    border-radius: 0.26em;
    transition: translate calc(1.5 * var(--beat));
  }

  :global(.piece.picked) {
    z-index: 1;
    translate: 0 -0.25em;
  }

  .clues {
    position: absolute;
    inset: 0.2em;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0.08em;
  }

  b {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 1.15em;
    height: 1.15em;
    border-radius: 0.25em;
    color: var(--own, var(--paper-ink));
    background: var(--paper);
    font-size: 0.85em;
    line-height: 1;
  }

  .not {
    order: 1;
    font-size: 0.52em;
  }

  .not::after {
    content: "";
    position: absolute;
    width: 120%;
    border-top: 0.11em solid #c4200a;
    rotate: -45deg;
  }

  .brief {
    inset: -0.2em -0.1em auto auto;
  }

  .brief b {
    box-shadow: 0 0 0 0.1em var(--paper-ink);
    font-size: 0.55em;
  }
</style>
