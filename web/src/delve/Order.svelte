<!-- The figures in this round's order, each monster with its card and its adjusted numbers. -->
<script lang="ts">
  import { inspect } from "../kit/inspection.svelte";
  import Plate from "../kit/Plate.svelte";
  import { type Figure, useDelve } from "./delve.svelte";
  import Medallion from "./Medallion.svelte";
  import { figureDetails } from "./details";
  import { behaviourWords } from "./words";

  const delve = useDelve();
  const { plan, animator } = delve;

  const current = $derived(delve.hasOrder);

  function line(figure: Figure): string {
    if (!current) return `On ${figure.hex}`;
    if (figure.seat) return figure.card ? "Rests" : "Plays two cards";
    return behaviourWords(delve, figure).join(" ") || "Acts next round";
  }
</script>

<ol aria-label={current ? "The order of this round" : "The monsters"} data-inspect-beside>
  {#each delve.inOrder as figure (figure.id)}
    {const lit = $derived((animator.actor ?? delve.board.turn?.hero) === figure.id)}
    <li class={{ lit }} {@attach lit && ((row) => row.scrollIntoView({ block: "nearest" }))}>
      {#if current}<strong>{delve.initiativeOf(figure)}</strong>{/if}
      <Plate
        name={figure.name}
        hp={figure.hp}
        full={figure.full_hp}
        shape="row"
        hostile={figure.isFoe}
        onclick={() => plan.press(figure.hex)}
        {@attach inspect(() => figureDetails(delve, figure))}
      >
        {#snippet portrait()}<Medallion
            emblem={figure.label.emblem}
            seat={figure.seat}
            isFoe={figure.isFoe}
            isElite={figure.isElite}
          />{/snippet}
        {#snippet tokens()}
          {#if current && figure.card && !figure.seat}
            <span class="card soft clipped" title={delve.card(figure.card).name}>
              {delve.card(figure.card).name}
            </span>
          {/if}
        {/snippet}
        <span class="numbers">{line(figure)}</span>
      </Plate>
    </li>
  {/each}
</ol>

<style>
  ol {
    min-height: 0;
    padding: 0.25rem;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
  }

  .lit {
    background: #43302a;
  }

  strong {
    flex: 0 0 1.5rem;
    color: #ffb870;
    text-align: right;
  }

  .card {
    flex: 1 1 0;
    font-size: 0.8rem;
    font-weight: 400;
  }

  .numbers {
    white-space: normal;
  }
</style>
