<!-- What passes over the board while events are played out: dice, cards, shots and numbers. -->
<script lang="ts">
  import Die from "../kit/Die.svelte";
  import Float from "../kit/Float.svelte";
  import { useCourt } from "./court.svelte";
  import PlayingCard from "./PlayingCard.svelte";
  import { centre, type Point } from "./tiles";
  import type { Tile } from "./wire";

  const court = useCourt();
  const { animator } = court;

  /** Above the piece, or below it if its target or the edge of the board is there. */
  function beside(tile: Tile | undefined, gap: number): Point {
    if (!tile) return { x: 4, y: 7.4 };
    const { x, y } = centre(tile);
    const target = court.piece(animator.target)?.tile;
    const below = y < 1 + gap / 2 || (target !== undefined && centre(target).y < y && y < 7);
    return { x: Math.min(Math.max(x, 0.65), 7.35), y: y + (below ? gap : -gap) };
  }
</script>

{#key animator.blow}
  {#if animator.blow}
    {const from = $derived(centre(animator.blow.from))}
    {const to = $derived(centre(animator.blow.to))}
    <span class="shot" style:--from="{from.x}em {from.y}em" style:--to="{to.x}em {to.y}em"></span>
  {/if}
{/key}

{#if animator.reveal}
  {const reveal = $derived(animator.reveal)}
  {const { x, y } = $derived(beside(reveal.at, "card" in reveal ? 1.15 : 0.8))}
  {#key reveal}
    <div class="at" style:translate="{x}em {y}em">
      {#if "card" in reveal}
        <span class="card">
          <PlayingCard game={court.session.game} card={reveal.card} deck={reveal.deck} />
        </span>
      {:else}
        <span class="dice">
          {#each reveal.faces as face, index (index)}<Die {face} sides={reveal.sides} />{/each}
        </span>
      {/if}
    </div>
  {/key}
{/if}

{#each animator.floats.shown as float (float)}
  {const { x, y } = $derived(centre(float.at))}
  <div class="at" style:translate="{x}em {y}em">
    <Float text={float.text} tone={float.tone} />
  </div>
{/each}

<style>
  .at {
    position: absolute;
    z-index: 2;
    display: grid;
    place-content: center;
    width: 0;
    height: 0;
  }

  .card {
    font-size: 0.38em;
  }

  .dice {
    display: flex;
    gap: 0.14em;
    font-size: 0.52em;
  }

  .shot {
    position: absolute;
    width: 0.2em;
    height: 0.2em;
    margin: -0.1em;
    border-radius: 50%;
    background: #fff6d8;
    box-shadow: 0 0 0.16em 0.1em #ff9d3c;
    opacity: 0;
    animation: shoot calc(1.9 * var(--beat)) ease-in;
  }

  @keyframes shoot {
    from {
      opacity: 1;
      translate: var(--from);
    }

    to {
      opacity: 1;
      translate: var(--to);
    }
  }
</style>
