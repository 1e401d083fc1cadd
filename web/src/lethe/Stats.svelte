<!-- A figure's numbers as they stand. An enemy's Attack is what it will be when it strikes. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { span } from "../kit/format";
  import { type Figure, useLethe } from "./lethe.svelte";

  const { figure }: { figure: Figure } = $props();

  const lethe = useLethe();

  const planned = $derived(
    lethe.controls.preview?.after?.board.pieces.find(({ id }) => id === figure.id),
  );
  const threat = $derived(lethe.outlook?.threats.find(({ enemy }) => enemy === figure.id));
  const coming = $derived(
    threat ?? (lethe.turn.stage === "planning" ? planned : undefined) ?? figure,
  );
  /** An ally has room for its Attack alone. */
  const isBrief = $derived(figure.side === "ally");
</script>

<span class="stats">
  <span class={["stat", { changed: coming.attack !== figure.attack }]}>
    <Emblem name="broadsword" />{span(
      threat?.least ?? coming.attack,
      coming.attack,
    )}{(threat?.times ?? 1) > 1 ? `×${threat?.times}` : ""}
    {#if coming.trample && !isBrief}<Emblem name="trample" />{/if}
  </span>
  {#if !isBrief}
    {#if figure.armor > 0}<span class="stat"><Emblem name="shield" />{figure.armor}</span>{/if}
    {#if figure.dodge}<span class="stat"><Emblem name="dodge" />{figure.dodge}+</span>{/if}
    {#if figure.power > 0 && figure.side === "hero"}
      <span class="stat"><Emblem name="magic-swirl" />{figure.power}</span>
    {/if}
  {:else if figure.armor > 0}
    <span class="stat corner"><Emblem name="shield" />{figure.armor}</span>
  {/if}
</span>

<style>
  .stats,
  .stat {
    display: flex;
    align-items: center;
    font-weight: 700;
  }

  .stats {
    gap: 0.4em;
  }

  .stat {
    --emblem-fill: var(--ink-soft);
    gap: 0.08em;
  }

  .changed {
    --emblem-fill: var(--gold);
    color: var(--gold);
  }

  .corner {
    position: absolute;
    top: 0.45rem;
    right: 0.1rem;
    flex-direction: column;
    font-size: 0.9em;
    line-height: 0.9;
  }

  :global(.narrow) .corner {
    top: 0.1rem;
    flex-direction: row;
  }

  :global(.narrow) .stats {
    gap: 0.15em;
  }

  @container place (max-width: 5.8rem) {
    .stats {
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 0.15em;
      line-height: 0.9;
    }
  }
</style>
