<!-- A die, one em square. While it tumbles it is a whole cube, which comes to rest on its face. -->
<script lang="ts">
  import type { NamedCard } from "./box";
  import DieFace from "./DieFace.svelte";

  interface Props {
    card: NamedCard;
    /** From 1. */
    face: number | null;
    /** Its place in the handful that is being thrown, or −1 while it lies still. */
    thrown: number;
  }

  const { card, face, thrown }: Props = $props();

  const TURNS = ["Y(180deg)", "Y(90deg)", "Y(-90deg)", "X(90deg)", "X(-90deg)"];

  const others = $derived(card.faces.filter((_, nth) => nth !== (face ?? 1) - 1));
</script>

<span class={["cube", { tumbles: thrown >= 0, odd: thrown % 2 === 1 }]} style:--nth={thrown}>
  <span class="side front"><DieFace {card} face={face ? card.faces[face - 1] : undefined} /></span>
  {#if thrown >= 0}
    {#each TURNS as turn, nth (turn)}
      <span class="side" style:transform="rotate{turn} translateZ(0.5em)">
        <DieFace {card} face={others[nth]} />
      </span>
    {/each}
  {/if}
</span>

<style>
  .cube {
    --x: 720deg;
    --y: -450deg;
    display: grid;
    border-radius: 0.16em;
    transform-style: preserve-3d;
  }

  .cube:not(.tumbles) {
    box-shadow:
      0 0.06em 0 #0a1417,
      0 0.1em 0.14em rgb(0 0 0 / 70%);
  }

  .odd {
    --x: -630deg;
    --y: -720deg;
  }

  .side {
    grid-area: 1 / 1;
    backface-visibility: hidden;
  }

  .tumbles .front {
    transform: translateZ(0.5em);
  }

  .tumbles {
    animation:
      spin calc(4.5 * var(--beat)) cubic-bezier(0.2, 0.6, 0.3, 1) backwards,
      bounce calc(4.5 * var(--beat)) backwards;
    animation-delay: calc(0.3 * var(--nth) * var(--beat));
  }

  @keyframes spin {
    from {
      transform: rotateX(var(--x)) rotateY(var(--y)) rotateZ(70deg);
    }

    to {
      transform: rotateX(0) rotateY(0) rotateZ(0);
    }
  }

  @keyframes bounce {
    from {
      translate: calc((var(--nth) + 1.3) * -1.45em) -0.5em;
      scale: 0;
      animation-timing-function: ease-out;
    }

    16% {
      translate: calc((var(--nth) + 1.3) * -1em) -1.1em;
      scale: 1.1;
      animation-timing-function: ease-in;
    }

    40% {
      translate: calc((var(--nth) + 1.3) * -0.35em) 0;
      animation-timing-function: ease-out;
    }

    57% {
      translate: calc((var(--nth) + 1.3) * -0.14em) -0.4em;
      animation-timing-function: ease-in;
    }

    74% {
      translate: -0.08em 0;
      animation-timing-function: ease-out;
    }

    86% {
      translate: -0.03em -0.1em;
      animation-timing-function: ease-in;
    }
  }
</style>
