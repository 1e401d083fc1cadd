<!-- On a phone, the figures in this round's order, in one row. A press reads one. -->
<script lang="ts">
  import { inspectOnPress } from "../kit/inspection.svelte";
  import { useDelve } from "./delve.svelte";
  import { figureDetails } from "./details";
  import Medallion from "./Medallion.svelte";

  const delve = useDelve();
</script>

<ol aria-label="The order in brief">
  {#each delve.inOrder as figure (figure.id)}
    {const lit = $derived((delve.animator.actor ?? delve.board.turn?.hero) === figure.id)}
    <li {@attach lit && ((it) => it.scrollIntoView({ block: "nearest", inline: "nearest" }))}>
      <button
        class={{ lit }}
        aria-label="Read {figure.name}"
        {@attach inspectOnPress(() => figureDetails(delve, figure))}
      >
        <span class="portrait">
          <Medallion
            emblem={figure.label.emblem}
            seat={figure.seat}
            isFoe={figure.isFoe}
            isElite={figure.isElite}
          />
        </span>
        {delve.hasOrder ? delve.initiativeOf(figure) : figure.hex}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex: 1;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }

  button {
    display: grid;
    place-items: center;
    width: 34px;
    height: 44px;
    color: #ffb870;
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1;
    outline-offset: -3px;
  }

  .portrait {
    font-size: 26px;
  }

  .lit {
    background: #43302a;
    box-shadow: 0 -2px 0 var(--gold) inset;
  }
</style>
