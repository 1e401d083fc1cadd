<!-- The chance of winning after each choice. It is a slider: a press or Enter goes to a moment. -->
<script lang="ts">
  import type { Review } from "../api/wire";
  import { percent } from "./format";
  import { verdictOn } from "./review";

  interface Props {
    review: Review;
    /** The moment that the table shows, if it shows a past one. */
    shown?: number;
    onpress: (moment: number) => void;
  }

  const { review, shown, onpress }: Props = $props();

  const [LEFT, RIGHT, TOP, BOTTOM, HEIGHT] = [40, 10, 10, 22, 190];
  const TICKS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    PageDown: -10,
    PageUp: 10,
    Home: -Infinity,
    End: Infinity,
  };

  let width = $state(0);
  let pointed = $derived(shown ?? 0);

  const { moments, swings } = $derived(review);
  const here = $derived(moments[pointed]);
  const last = $derived(moments.length - 1);
  const x = (moment: number): number =>
    LEFT + ((width - LEFT - RIGHT) * moment) / Math.max(last, 1);
  const y = (moment: number): number => level(moments[moment]?.chance ?? 0);
  const level = (chance: number): number => TOP + (HEIGHT - TOP - BOTTOM) * (1 - chance);
  const line = $derived(moments.map((_, moment) => `${x(moment)},${y(moment)}`).join(" "));

  /** Round numbers of choices, as many as there is room for. */
  const ticks = $derived.by(() => {
    const step = TICKS.find((it) => x(it) - x(0) > 70) ?? Infinity;
    return [...moments.keys()].filter((moment) => moment % step === 0);
  });

  function point(moment: number): void {
    pointed = Math.min(Math.max(Math.round(moment), 0), last);
  }

  /** A swing's mark takes a press that is near it. */
  function onpointermove(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const across = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const gap = (moment: number): number => Math.abs(x(moment + 0.5) - across);
    const near = swings.map((it) => it.moment).filter((it) => gap(it) < 6);
    point(
      near.toSorted((a, b) => gap(a) - gap(b))[0] ??
        ((across - LEFT) * last) / (width - LEFT - RIGHT),
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) point(pointed + step);
    else if (event.key === "Enter" || event.key === " ") onpress(pointed);
    else return;
    event.preventDefault();
  }
</script>

<div>
  <div
    class="curve"
    role="slider"
    tabindex="0"
    aria-label="Chance of winning"
    aria-valuemin={0}
    aria-valuemax={last}
    aria-valuenow={pointed}
    aria-valuetext="Choice {pointed}: {percent(here?.chance ?? 0)}"
    bind:clientWidth={width}
    {onpointermove}
    {onkeydown}
    onclick={(event) => {
      onpointermove(event);
      onpress(pointed);
    }}
  >
    <svg height={HEIGHT} aria-hidden="true">
      {#each [0, 0.5, 1] as chance (chance)}
        <line class="grid" x1={LEFT} x2={width - RIGHT} y1={level(chance)} y2={level(chance)} />
        <text x={LEFT - 6} y={level(chance) + 4} text-anchor="end">{100 * chance}%</text>
      {/each}
      {#each ticks as moment (moment)}
        <text x={x(moment)} y={HEIGHT - 5} text-anchor="middle">{moment || "Choice 0"}</text>
      {/each}
      <polygon points="{x(0)},{level(0)} {line} {x(last)},{level(0)}" />
      <polyline points={line} />
      <line class="pointed" x1={x(pointed)} x2={x(pointed)} y1={TOP} y2={level(0)} />
      {#each swings as { moment, cause, change } (`${moment} ${cause}`)}
        {const at = $derived(`${x(moment + 0.5)} ${(y(moment) + y(moment + 1)) / 2}`)}
        {#if cause === "luck"}
          <circle class={{ good: change > 0 }} r="5.5" transform="translate({at})" />
        {:else}
          <path d="M0 -8 8 0 0 8 -8 0Z" transform="translate({at})" />
        {/if}
      {/each}
    </svg>
  </div>
  <p class="reading">{here && verdictOn(here)}</p>
</div>

<style>
  .curve {
    border-radius: var(--radius);
    background: var(--well);
    cursor: pointer;
  }

  svg {
    display: block;
    width: 100%;
  }

  text {
    fill: var(--ink-soft);
    font-size: 13px;
    font-variant-numeric: lining-nums;
  }

  .grid {
    stroke: var(--line);
  }

  .pointed {
    stroke: var(--ink);
    stroke-dasharray: 3 3;
  }

  polygon {
    fill: var(--gold);
    opacity: 0.14;
  }

  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  circle,
  path {
    fill: var(--danger);
    stroke: var(--well);
    stroke-width: 1.5;
  }

  .good {
    fill: var(--good);
  }

  path {
    fill: var(--ward);
  }

  /* One height, so that the list below keeps still as the pointer moves. */
  .reading {
    height: 2.7em;
    margin-top: 0.3rem;
    overflow: hidden;
    line-height: 1.35;
  }
</style>
