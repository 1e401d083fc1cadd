<!-- The map, in which one em is one hex's width. It fits its space, or on a phone pans and pinches. -->
<script lang="ts">
  import { DIRECTIONS } from "../kit/arrowKeys";
  import { extent } from "../kit/cells";
  import { input } from "../kit/input.svelte";
  import Cell from "./Cell.svelte";
  import { useDelve } from "./delve.svelte";
  import { cell, hexAt, over } from "./hexes";
  import Overlay from "./Overlay.svelte";
  import type { Hex, ScenarioInfo } from "./wire";

  const { scenario, pans }: { scenario: ScenarioInfo; pans: boolean } = $props();

  /** The width of a hex, in pixels, that is easy to tap. */
  const NEAR = 52;

  const delve = useDelve();
  const [width, height] = $derived(
    extent({ hexes: true, cells: [...scenario.floor, ...scenario.walls].map(cell) }),
  );

  let frame = $state<HTMLElement>();
  let space = $state({ width: 0, height: 0 });
  /** A hex's width in pixels, where the map pans. */
  let zoom = $state(NEAR);
  let spread: number | undefined;
  const fitted = $derived(Math.min(space.width / width, space.height / height, 110));

  const acting = $derived(delve.animator.actor ?? delve.board.turn?.hero);
  const home = $derived((delve.figure(acting) ?? delve.figures[0])?.hex);
  let cursor = $derived(home);

  function buttonAt(hex: Hex | undefined): HTMLElement | null | undefined {
    return frame?.querySelector<HTMLElement>(`[data-hex="${hex}"]`);
  }

  /** Moves to the next floor that way, over any walls. */
  function step(event: KeyboardEvent): void {
    const by = DIRECTIONS[event.key];
    const from = event.target instanceof HTMLElement && event.target.dataset.hex;
    if (!by || !from) return;
    event.preventDefault();
    const { column, row } = cell(from);
    const line = Array.from({ length: 24 }, (_, n) =>
      hexAt(column + by[0] * (n + 1), row + by[1] * (n + 1)),
    );
    cursor = line.find((hex) => scenario.floor.includes(hex)) ?? from;
    buttonAt(cursor)?.focus();
  }

  function pinch({ touches: [one, other] }: TouchEvent): void {
    const now =
      one && other && Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (now && spread) zoom = Math.min(110, Math.max(fitted, (zoom * now) / spread));
    spread = now;
  }

  $effect(() => {
    if (pans) buttonAt(home)?.scrollIntoView({ block: "center", inline: "center" });
  });

  $effect(() => {
    const usesMap = delve.plan.step === "move" || delve.plan.step === "aim";
    if (usesMap && input.by === "keyboard" && document.activeElement === document.body)
      buttonAt(home)?.focus();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are those of the buttons inside) -->
<div
  class={["frame", { pans }]}
  role="group"
  aria-label="The map"
  data-inspect-beside
  bind:this={frame}
  bind:offsetWidth={space.width}
  bind:offsetHeight={space.height}
  onkeydown={step}
  ontouchstart={() => (spread = undefined)}
  ontouchmove={pinch}
>
  <div
    class="map"
    style:font-size="{pans ? Math.max(zoom, fitted) : fitted}px"
    style:width="{width}em"
    style:height="{height}em"
  >
    {#each scenario.walls as hex (hex)}<span class="wall" style:translate={over(hex)}></span>{/each}
    {#each scenario.floor as hex (hex)}<Cell {hex} isCursor={hex === cursor} />{/each}
    <Overlay {width} {height} />
  </div>
</div>

{#if pans && fitted < NEAR}
  <button class="button zoom" onclick={() => (zoom = zoom > fitted ? fitted : NEAR)}>
    {zoom > fitted ? "Whole map" : "Closer"}
  </button>
{/if}

<style>
  .frame,
  .zoom {
    grid-area: 1 / 1;
  }

  .zoom {
    z-index: 4;
    place-self: start end;
    padding: 0 0.6rem;
    font-size: 0.85rem;
  }

  .frame {
    display: grid;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }

  .pans {
    overflow: auto;
    touch-action: pan-x pan-y;
  }

  .map {
    position: relative;
    margin: auto;
  }

  .wall {
    position: absolute;
    width: 1.02em;
    height: 0.886em;
    margin: -0.443em -0.51em;
    background:
      repeating-linear-gradient(#0000 0 0.2em, #050404 0.2em 0.222em),
      linear-gradient(160deg, #4b3229, #241815 70%, #6b2a10);
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
  }
</style>
