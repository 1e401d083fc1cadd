<!-- One cell of a map, inside an SVG. -->
<script lang="ts">
  import type { MapCell } from "../api/wire";
  import { outline } from "../kit/emblems.svelte";
  import { centre, shape } from "../kit/cells";

  const { cell, hexes }: { cell: MapCell; hexes: boolean } = $props();
</script>

<g class={cell.terrain} transform="translate({centre(cell, hexes).join(' ')})">
  <title>{cell.name}: {cell.text}</title>
  <path class="ground" d={shape(hexes)} />
  {#if cell.terrain === "wall"}
    <path class="hatch" d="M-.3 .1L-.05 -.3M-.18 .3L.18 -.3M.05 .3L.3 -.1" />
  {:else}
    <text y="-29" transform="scale(.01)">{cell.name}</text>
  {/if}
  {#if cell.emblem}
    <path class="emblem" d={outline(cell.emblem)} transform="translate(-.27 -.22) scale(.00105)" />
  {/if}
</g>

<style>
  .ground {
    fill: var(--paper);
    stroke: #6b5d45;
    stroke-width: 0.012;
  }

  .shaded .ground {
    fill: var(--map-shade, #d9c9a5);
  }

  .wall .ground {
    fill: var(--map-wall, #4a3c2e);
  }

  .hatch {
    stroke: #6b5d45;
    stroke-width: 0.015;
  }

  .emblem {
    fill: #3d3020;
  }

  text {
    fill: #6b5d45;
    font-size: 14px;
    text-anchor: middle;
  }
</style>
