<!-- What is drawn over the field: the numbered strike arrows, rising numbers and the Dodge roll. -->
<script lang="ts">
  import Die from "../kit/Die.svelte";
  import Float from "../kit/Float.svelte";
  import { type Strike, useLethe } from "./lethe.svelte";
  import { isHostile } from "./places";
  import type { Place } from "./wire";

  interface Point {
    x: number;
    y: number;
  }

  const lethe = useLethe();
  const { animator, controls } = lethe;

  let layer = $state<HTMLElement>();
  /** Goes up whenever a place may have moved. */
  let layouts = $state(0);

  function watchPlaces(layer: HTMLElement): () => void {
    const observer = new ResizeObserver(() => (layouts += 1));
    const places = layer.parentElement?.querySelectorAll("[data-place]") ?? [];
    [layer, ...places].forEach((it) => observer.observe(it));
    return () => observer.disconnect();
  }

  /** The point of a place that lies `down` of the way from its top, and `aside` from its middle. */
  function point(place: Place, down = 0.5, aside = 0): Point {
    const element = layouts && layer?.parentElement?.querySelector(`[data-place="${place}"]`);
    if (!layer || !element) return { x: 0, y: 0 };
    const [box, origin] = [element.getBoundingClientRect(), layer.getBoundingClientRect()];
    return {
      x: box.x - origin.x + box.width * (0.5 + aside),
      y: box.y - origin.y + box.height * down,
    };
  }

  /** Arrows to one place fan out along its near edge, so that every number can be read. */
  function arrow(strike: Strike): { path: string; tip: Point; badge: Point; angle: number } {
    const like = lethe.strikes.filter(({ place }) => place === strike.place);
    const aside = ((like.indexOf(strike) + 1) / (like.length + 1) - 0.5) * 0.95;
    const rises = isHostile(strike.place);
    const tip = point(strike.place, rises ? 0.95 : 0.1, aside);
    const isOwn = !strike.from || strike.from === strike.place;
    const fromEnemy = isHostile(strike.from);
    const away = rises ? 1 : -1;
    const tail = isOwn
      ? { x: tip.x + 14, y: tip.y + 34 * away }
      : point(strike.from ?? "", fromEnemy ? 0.97 : 0.06);
    const bend = {
      x: tip.x + (tail.x - tip.x) * 0.12,
      y: tip.y + away * Math.max(26, Math.abs(tail.y - tip.y) * 0.6),
    };
    const angle = Math.atan2(tip.y - bend.y, tip.x - bend.x);
    const badge = { x: tip.x - 15 * Math.cos(angle), y: tip.y - 15 * Math.sin(angle) };
    const path = `M${tail.x} ${tail.y} Q${bend.x} ${bend.y} ${badge.x} ${badge.y}`;
    return { path, tip, badge, angle: (angle * 180) / Math.PI };
  }

  const style = (place: Place): string => {
    const { x, y } = point(place);
    return `left: ${x}px; top: ${y}px`;
  };
</script>

<div class="layer" aria-hidden="true" bind:this={layer} {@attach watchPlaces}>
  {#if controls.shows("arrows")}
    <svg data-highlight="arrows">
      {#each lethe.strikes as strike, nth (nth)}
        <path
          class={["shaft", { hostile: !isHostile(strike.place) }]}
          d={arrow(strike).path}
          pathLength="1"
        />
      {/each}
      {#each lethe.strikes as strike, nth (nth)}
        {const { tip, badge, angle } = $derived(arrow(strike))}
        <g class={{ hostile: !isHostile(strike.place) }} data-arrow="{strike.from}>{strike.place}">
          <path d="M1 0 L-11 -6 L-11 6Z" transform="translate({tip.x} {tip.y}) rotate({angle})" />
          <circle cx={badge.x} cy={badge.y} r="8" />
          <text x={badge.x} y={badge.y + 4.5}>{strike.nth}</text>
        </g>
      {/each}
    </svg>
  {/if}
  {#each animator.floats.shown as float (float)}
    <span class="at" style={style(float.at)}><Float text={float.text} tone={float.tone} /></span>
  {/each}
  {#if animator.dodge}
    <span class="at roll" style={style(animator.dodge.at)}>
      <Die face={animator.dodge.roll} sides={6} />
    </span>
  {/if}
</div>

<style>
  .layer,
  svg {
    position: absolute;
    z-index: 4;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }

  svg {
    --colour: #f3d98f;
    filter: drop-shadow(0 1px 1.5px #000);
  }

  .hostile {
    --colour: #ff9480;
  }

  .shaft {
    fill: none;
    stroke: var(--colour);
    stroke-width: 2.2;
    stroke-dasharray: 1;
    opacity: 0.35;
    animation: draw calc(10 * var(--beat));
  }

  g {
    fill: var(--colour);
  }

  text {
    fill: #1a1208;
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }

  .at {
    position: absolute;
    z-index: 5;
    display: grid;
    font-size: 3.6rem;
    translate: -50% -50%;
  }

  .roll {
    font-size: 2.4rem;
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1;
      opacity: 1;
    }

    12%,
    70% {
      stroke-dashoffset: 0;
      opacity: 1;
    }
  }
</style>
