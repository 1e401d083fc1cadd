<!-- A zone as a stack, a row, a fan or a tray. A stack is spread out while cards are chosen from it. -->
<script lang="ts">
  import type { ZoneView } from "../api/wire";
  import { counted, labelOf } from "../kit/format";
  import { cardName, zoneDetails, zoneName } from "./details";
  import Piece from "./Piece.svelte";
  import Pressable from "./Pressable.svelte";
  import { type Lying, useScene } from "./scene.svelte";
  import { zoneSpot } from "../kit/choosing.svelte";

  const { pile }: { pile: ZoneView } = $props();

  const scene = useScene();
  const { session, plan } = scene;
  const spot = $derived(zoneSpot(pile));
  const thing = $derived({ spot, name: zoneName(scene, pile) });
  const isAskedOf = $derived(plan.asksOf(spot));
  const own = $derived(scene.lookOf(pile).shape);
  const shape = $derived(own === "hidden" || (own === "stack" && isAskedOf) ? "row" : own);
  const all = $derived(scene.lyingIn(pile));
  /** What is drawn: each heap as its top card. Piles are spread out too if a card beneath could be chosen. */
  const heaps = $derived.by(() => {
    if (shape === "stack") return all.length > 0 ? [all] : [];
    // Where a hand's faces are seen, their order tells nothing, and sorted they are easier to read.
    if (shape === "fan" && scene.lookOf(pile).faces !== "to_others") {
      const rank = ({ card }: Lying): number =>
        session.game.cards.findIndex(({ id }) => id === card);
      return all.toSorted((one, other) => rank(one) - rank(other)).map((it) => [it]);
    }
    const wordOf = ({ card }: Lying): string => scene.catalog.cards[card ?? ""]?.word ?? card ?? "";
    const words = Object.keys(scene.catalog.cards).map((card) =>
      wordOf({ card, clues: [], position: 0 }),
    );
    const piles = [...new Set([...words, ""])].map((word) =>
      all.filter((it) => wordOf(it) === word),
    );
    const areAlike = piles.every((heap) => heap.every(({ card }) => card === heap[0]?.card));
    const isPiled = shape === "piles" && (areAlike || !isAskedOf);
    return isPiled ? piles.filter((heap) => heap.length > 0) : all.map((it) => [it]);
  });
  const readout = $derived(scene.board.readouts.find(({ id }) => id === pile.zone));

  /** The positions of the cards that have been picked so far, which the question gives by their names. */
  const taken = $derived.by(() => {
    const isHere = isAskedOf || plan.lastZone === spot;
    const left = [...((isHere && scene.isLive && session.position.ask?.picked) || [])];
    const isNamed = (name: string): boolean =>
      left.includes(name) && left.splice(left.indexOf(name), 1).length > 0;
    return all.filter((it) => isNamed(cardName(scene, it))).map(({ position }) => position);
  });
</script>

<div
  class={["zone", shape, { bare: pile.count === 0 }]}
  role="group"
  aria-label={thing.name}
  data-spot={spot}
  {@attach (box) => void (isAskedOf && box.scrollIntoView({ block: "nearest" }))}
>
  <div class="cards">
    {#each heaps as heap, nth (nth)}
      {const lying = $derived(heap.at(-1) as Lying)}
      <span class={["slot", { deep: heap.length > 1 }]}>
        <Piece {pile} {lying} isTop={heap.length > 1} isTaken={taken.includes(lying.position)} />
        {#if shape === "piles" && heap.length > 1}<b class="copies">×{heap.length}</b>{/if}
      </span>
    {/each}
  </div>
  <Pressable
    {thing}
    class={["caption", { whole: plan.standing(thing) !== "idle" }]}
    data-spot={undefined}
    aria-label="{thing.name}, {counted(pile.count, 'card')}{readout
      ? `, ${readout.name} ${readout.value}`
      : ''}"
    tabindex={0}
    read={() => zoneDetails(scene, pile)}
  />
  <p aria-hidden="true">
    {labelOf(session.game.zones, pile.zone).name}
    {#if shape === "stack"}<b>{pile.count}</b>{/if}
    {#if readout}<b class="readout">{readout.name} {readout.value}</b>{/if}
  </p>
</div>

<style>
  .zone {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.12em;
    min-width: 0;
    max-width: 100%;
    padding: 0.22em 0.22em 0.1em;
    border-radius: 0.4em;
  }

  .row,
  .piles,
  .tray {
    background: rgb(0 0 0 / 22%);
    box-shadow: 0 0 0 1px rgb(255 235 200 / 10%) inset;
  }

  .tray {
    border: 0.14em solid #5a3c20;
    box-shadow: 0 0.1em 0.5em #000 inset;
  }

  .cards {
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em;
    min-width: 2.5em;
    max-width: 100%;
    min-height: 3.5em;
    border-radius: 0.24em;
  }

  .tray .cards {
    align-content: center;
    gap: 0.35em;
    min-width: 5em;
    min-height: 2.6em;
    padding: 0.15em;
  }

  .bare:not(.tray) .cards {
    outline: 1px dashed rgb(255 235 200 / 30%);
    outline-offset: -1px;
    pointer-events: none;
  }

  .slot {
    position: relative;
    border-radius: 0.24em;
  }

  .copies {
    position: absolute;
    top: -0.3em;
    right: -0.3em;
    z-index: 2;
    padding: 0 0.3em;
    border-radius: 0.6em;
    background: var(--well);
    font-size: max(0.45em, 0.76rem);
    pointer-events: none;
  }

  .deep {
    box-shadow:
      0.05em 0.05em 0 #b7a888,
      0.1em 0.1em 0 #8b7c5e,
      0.12em 0.16em 0.25em #000;
  }

  /* Cards slide under one another where there is no room. */
  .fan .cards {
    flex-wrap: nowrap;
    gap: 0;
  }

  .fan .slot {
    flex: 0 1 2.68em;
    width: 2.68em;
    min-width: 0.85em;
  }

  .fan .slot:last-child {
    flex: none;
    width: auto;
  }

  .zone > :global(.caption) {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .zone > :global(.whole) {
    z-index: 2;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.35em;
    color: var(--ink-soft);
    font-size: clamp(0.76rem, 0.36em, 1.05rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: center;
    pointer-events: none;
  }

  b {
    color: var(--ink);
  }

  .readout {
    padding: 0 0.4em;
    border-radius: 0.6em;
    color: var(--paper-ink);
    background: var(--gold);
  }
</style>
