<!-- The dice of the hero in hand: its bag, the tray, the spent heap, its energy and its potion. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import DieFace from "./DieFace.svelte";
  import { useLethe } from "./lethe.svelte";
  import Pile from "./Pile.svelte";
  import Source from "./Source.svelte";
  import { spareEnergy } from "./words";

  const { narrow }: { narrow: boolean } = $props();

  const lethe = useLethe();
  const { box, animator } = lethe;

  const turn = $derived(lethe.turn);
  const potion = $derived(lethe.cardOf("potion"));
  const isRolled = $derived(
    turn.dice.some(({ face }) => face !== null) && animator.tumbling.length === 0,
  );
</script>

<section class={{ narrow }} aria-label="{lethe.hero(lethe.seat)?.name}'s dice">
  <div class="bag"><Pile zone="bag" seat={lethe.seat} emblem="swap-bag" caption="Bag" /></div>
  <div class="tray" style:--count={Math.max(5, turn.dice.length)}>
    {#each turn.dice as die (die.source)}<Source {die} />{/each}
    {#if animator.bagging}
      {#each animator.bagging.cards as id, nth (nth)}
        <span class={["flying", animator.bagging.from]} style:--nth={nth}>
          <DieFace card={box.card(id)} />
        </span>
      {/each}
    {/if}
  </div>
  <div class="heap"><Pile zone="spent" seat={lethe.seat} emblem="cubes" caption="Spent" /></div>
  <p class="energy">
    <span class="spare"><Emblem name="power-lightning" />{isRolled ? spareEnergy(lethe) : 0}</span>
    <span class="soft">
      {#if turn.debt > 0}after {turn.debt} owed{:else if turn.plan.length > 0}of {turn.energy}{:else}Energy{/if}
    </span>
  </p>
  <div class="potion">
    {#if potion}<Source die={{ source: "potion", card: potion, face: null, state: "ready" }} />{/if}
  </div>
</section>

<style>
  section {
    --pile: 2.9rem;
    display: grid;
    grid-template:
      "bag tray heap energy potion" 5.9rem / 4.4rem minmax(0, 33rem)
      4.4rem 5.2rem 5.6rem;
    align-items: center;
    justify-content: center;
    gap: 0 0.5rem;
  }

  .bag,
  .heap,
  .potion {
    display: flex;
    justify-content: center;
  }

  .bag {
    grid-area: bag;
  }

  .heap {
    grid-area: heap;
  }

  .tray {
    --die: min(3.25rem, 76cqw / var(--count));
    position: relative;
    display: flex;
    grid-area: tray;
    align-items: end;
    align-self: stretch;
    justify-content: space-evenly;
    padding-bottom: 0.15rem;
    border: 3px solid #5d4a2b;
    border-radius: 0.9rem;
    background: radial-gradient(ellipse at 50% 30%, #12414c, #0a242c) #0e323b;
    box-shadow:
      0 0.25rem 0.7rem #000 inset,
      0 1px 0 #a48a55;
    container-type: inline-size;
  }

  .energy {
    display: grid;
    grid-area: energy;
    justify-items: center;
    font-size: 0.85rem;
    white-space: nowrap;
  }

  .spare {
    display: flex;
    align-items: center;
    color: var(--gold);
    font-size: 2.5rem;
    font-weight: 700;
    line-height: 1.15;
  }

  .spare :global(svg) {
    font-size: 0.7em;
  }

  .potion {
    --die: 2.8rem;
    grid-area: potion;
    padding-top: 0.7rem;
  }

  .flying {
    position: absolute;
    z-index: 3;
    top: 25%;
    left: -3.6rem;
    font-size: 1.7rem;
    opacity: 0;
    animation: from-heap calc(3 * var(--beat)) calc(0.1 * var(--nth) * var(--beat)) ease-in-out;
  }

  .flying.shelf {
    animation-name: from-shelf;
  }

  section.narrow {
    --pile: 1rem;
    grid-template:
      "bag tray energy" 2.3rem
      "heap tray potion" 2.3rem
      / 2.9rem minmax(0, 1fr) 3.2rem;
    gap: 0 0.15rem;
  }

  .narrow .tray {
    --die: min(2.6rem, 78cqw / var(--count));
    padding: 0 0.2rem;
  }

  .narrow .energy {
    font-size: 0.72rem;
    line-height: 0.9;
  }

  .narrow .potion :global(.caption) {
    display: none;
  }

  .narrow .spare {
    font-size: 1.35rem;
    line-height: 1;
  }

  .narrow .potion {
    --die: 1.6rem;
    padding: 0;
  }

  .narrow .flying {
    left: -2.4rem;
  }

  @keyframes from-heap {
    from {
      opacity: 1;
      translate: calc(100cqw + 4.6rem) 0;
    }

    50% {
      translate: calc(50cqw + 2rem) -3rem;
    }

    to {
      opacity: 1;
      scale: 0.5;
      rotate: -400deg;
    }
  }

  @keyframes from-shelf {
    from {
      opacity: 1;
      translate: 14rem 8rem;
      scale: 1.8;
    }

    to {
      opacity: 1;
      scale: 0.5;
      rotate: -300deg;
    }
  }
</style>
