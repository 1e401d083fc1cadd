<!-- The map, in which one em is one hex's width. It fills its space, and on a phone pans and pinches. -->
<script lang="ts">
  import { DIRECTIONS } from "../kit/arrowKeys";
  import { input } from "../kit/input.svelte";
  import Cell from "./Cell.svelte";
  import { useDelve } from "./delve.svelte";
  import { cell, hexAt } from "./hexes";
  import Overlay from "./Overlay.svelte";
  import { bounds } from "./scenery/layout";
  import Room from "./scenery/Room.svelte";
  import type { Hex, ScenarioInfo } from "./wire";
  import type { Zoom } from "./zoom.svelte";

  /** With a `zoom`, it pans. */
  const { scenario, zoom }: { scenario: ScenarioInfo; zoom?: Zoom } = $props();

  const delve = useDelve();
  const { x, y, width, height } = $derived(bounds(scenario));

  let frame = $state<HTMLElement>();
  let space = $state({ width: 0, height: 0 });
  let spread: number | undefined;
  const fitted = $derived(Math.min(space.width / width, space.height / height, 130));
  const isPanning = $derived(!!zoom && !zoom.isWhole);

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
    if (now && spread) zoom?.pinch(now / spread);
    spread = now;
  }

  $effect(() => zoom?.fit(fitted));

  $effect(() => {
    if (isPanning) buttonAt(home)?.scrollIntoView({ block: "center", inline: "center" });
  });

  $effect(() => {
    const usesMap = delve.plan.step === "move" || delve.plan.step === "aim";
    if (usesMap && input.by === "keyboard" && document.activeElement === document.body)
      buttonAt(home)?.focus();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are those of the buttons inside) -->
<div
  class={["frame", { pans: isPanning }]}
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
    style:font-size="{zoom?.size ?? fitted}px"
    style:width="{width}em"
    style:height="{height}em"
  >
    <div class="world" style:translate="{-x}em {-y}em">
      <Room {scenario} />
      {#each scenario.floor as hex (hex)}<Cell {hex} isCursor={hex === cursor} />{/each}
      <Overlay />
    </div>
  </div>
</div>

<style>
  .frame {
    display: grid;
    min-width: 0;
    min-height: 0;
    overflow: clip;
    border-radius: var(--radius);
    background: #0c0908;
    touch-action: pan-x pan-y;
    isolation: isolate;
    contain: size;
  }

  .pans {
    overflow: auto;
  }

  .map {
    margin: auto;
  }

  .pans .map {
    overflow: clip;
  }

  .world {
    position: relative;
    height: 0;
  }
</style>
