<!-- A figure on the map. Its hit points and its conditions are pinned to its own base. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import { type Figure, useDelve } from "./delve.svelte";
  import { centre, over } from "./hexes";
  import Medallion from "./Medallion.svelte";
  import { touch } from "./scenery/layout";
  import { featuresOn } from "./words";

  const { figure }: { figure: Figure } = $props();

  const delve = useDelve();
  const { animator } = delve;

  const acting = $derived((animator.actor ?? delve.board.turn?.hero) === figure.id);
  const conditions = $derived(delve.conditions(figure));
  /** How it moves to strike a neighbour. */
  const lunge = $derived.by(() => {
    const victim = animator.blow?.by === figure.id && delve.figure(animator.blow.target);
    if (!victim || !touch(figure.hex, victim.hex)) return undefined;
    const [from, to] = [centre(figure.hex), centre(victim.hex)];
    return `${(to.x - from.x) * 0.55}em ${(to.y - from.y) * 0.55}em`;
  });
</script>

<div
  class={["token", { acting, lunges: lunge, reels: animator.blow?.target === figure.id }]}
  data-spot={figure.id}
  style:translate={over(figure.hex)}
  style:--lunge={lunge}
>
  {#key animator.blow}
    <span class="piece">
      <span
        class={[
          "body",
          { afflicted: conditions.length > 0, alone: figure.isFoe && !figure.number },
        ]}
      >
        <Medallion
          emblem={figure.label.emblem}
          seat={figure.seat}
          isFoe={figure.isFoe}
          isElite={figure.isElite}
        />
      </span>
      {#each featuresOn(delve, figure.hex).slice(-1) as { emblem } (emblem)}
        <span class="underfoot"><Emblem name={emblem} /></span>
      {/each}
      <span class="hp">{figure.hp}</span>
      {#if figure.number}<span class="number">{figure.number}</span>{/if}
      {#each conditions as { id, amount }, nth (id)}
        <span class="condition" style:--turn="{(nth - (conditions.length - 1) / 2) * 52}deg">
          <Emblem name={labelOf(delve.session.game.statuses, id).emblem ?? "sparkles"} />
          {amount > 1 ? amount : ""}
        </span>
      {/each}
    </span>
  {/key}
</div>

<style>
  .token {
    --small: max(0.22em, 11px);
    position: absolute;
    width: 0.8em;
    height: 0.8em;
    margin: -0.4em;
    transition: translate calc(1.7 * var(--beat)) linear;
  }

  .piece {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }

  .body {
    border-radius: 50%;
    font-size: 0.72em;
    filter: drop-shadow(0 0.06em 0.05em #000);
  }

  /* A monster that is the only one of its kind. */
  .alone {
    font-size: 0.88em;
  }

  .afflicted {
    box-shadow: 0 0 0 0.06em var(--ward);
  }

  .acting .body {
    filter: drop-shadow(0 0 0.05em #fff) drop-shadow(0 0 0.16em #ffc04d);
  }

  .lunges {
    z-index: 1;
  }

  .lunges .piece {
    animation: lunge calc(4 * var(--beat)) ease-in-out;
  }

  .reels .piece {
    animation: reel calc(2.5 * var(--beat)) calc(1.8 * var(--beat));
  }

  .hp,
  .number,
  .condition {
    position: absolute;
    font-size: var(--small);
    font-weight: 700;
    line-height: 1.05;
  }

  .hp {
    right: 0;
    bottom: 0;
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
    bottom: -6%;
    padding: 0.12em;
    border-radius: 50%;
    color: var(--gold);
    background: #141110;
    font-size: 0.2em;
  }

  .number {
    bottom: 2%;
    left: 6%;
    padding: 0 0.2em;
    border-radius: 0.2em;
    background: #141110;
    font-weight: 400;
  }

  /* They sit on the rim, well inside the figure's own hex. */
  .condition {
    top: calc(50% - 44% * cos(var(--turn)));
    left: calc(50% + 40% * sin(var(--turn)));
    display: flex;
    align-items: center;
    padding: 0.08em;
    border-radius: 1em;
    font-size: max(0.2em, 8px);
    color: #10202a;
    background: var(--ward);
    translate: -50% -50%;
  }

  @keyframes lunge {
    45% {
      translate: var(--lunge);
    }
  }

  @keyframes reel {
    30% {
      rotate: -12deg;
      scale: 0.88;
      filter: brightness(1.8);
    }
  }
</style>
