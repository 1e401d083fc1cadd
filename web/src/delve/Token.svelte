<!-- A figure on the map, with its hit points and conditions. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import Statuses from "../kit/Statuses.svelte";
  import { type Figure, useDelve } from "./delve.svelte";
  import { over } from "./hexes";
  import Medallion from "./Medallion.svelte";
  import { featuresOn } from "./words";

  const { figure }: { figure: Figure } = $props();

  const delve = useDelve();
  const acting = $derived((delve.animator.actor ?? delve.board.turn?.hero) === figure.id);
</script>

<div class={["token", { acting }]} data-spot={figure.id} style:translate={over(figure.hex)}>
  <span class="body"><Medallion emblem={figure.label.emblem} seat={figure.seat} /></span>
  {#each featuresOn(delve, figure.hex).slice(-1) as { emblem } (emblem)}
    <span class="underfoot"><Emblem name={emblem} /></span>
  {/each}
  <span class="hp">{figure.hp}</span>
  {#if figure.number}<span class="number">{figure.number}</span>{/if}
  <span class="conditions">
    <Statuses held={delve.conditions(figure)} labels={delve.session.game.statuses} />
  </span>
</div>

<style>
  .token {
    --small: max(0.22em, 11px);
    position: absolute;
    display: grid;
    place-items: center;
    width: 0.8em;
    height: 0.8em;
    margin: -0.4em;
    transition: translate calc(1.7 * var(--beat)) linear;
  }

  .body {
    font-size: 0.72em;
    filter: drop-shadow(0 0.06em 0.05em #000);
  }

  .acting .body {
    filter: drop-shadow(0 0 0.05em #fff) drop-shadow(0 0 0.16em #ffc04d);
  }

  .hp,
  .number,
  .conditions {
    position: absolute;
    font-size: var(--small);
    font-weight: 700;
    line-height: 1.05;
  }

  .hp {
    right: -4%;
    bottom: -4%;
    min-width: 1.3em;
    padding: 0 0.2em;
    border: 1px solid #ffd7c9;
    border-radius: 1em;
    color: #fff;
    background: #8f1407;
    text-align: center;
  }

  .underfoot {
    position: absolute;
    top: 32%;
    right: 0;
    padding: 0.12em;
    border-radius: 50%;
    color: var(--gold);
    background: #141110;
    font-size: 0.24em;
  }

  .number {
    bottom: -2%;
    left: 0;
    padding: 0 0.2em;
    background: #141110;
    font-weight: 400;
  }

  .conditions {
    top: -22%;
    display: flex;
  }
</style>
