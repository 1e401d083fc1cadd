<script lang="ts">
  import type { PrintedMap } from "../api/wire";
  import { centre, extent } from "../kit/cells";
  import MapCellDrawing from "./MapCellDrawing.svelte";

  interface Props {
    map: PrintedMap;
    name: string;
    /** The part to draw, as x, y, width and height in cells, where it is not the whole. */
    part?: number[];
  }

  const { map, name, part }: Props = $props();

  const notable = $derived(map.cells.filter(({ emblem }) => emblem));
</script>

<svg
  viewBox={(part ?? [0, 0, ...extent(map)]).join(" ")}
  role="img"
  aria-label="The map of {name}. {notable.map((it) => `${it.name}: ${it.text}.`).join(' ')}"
>
  {#each map.links ?? [] as link, nth (nth)}
    <path
      d="M{link
        .map((end) => centre(map.cells[end] ?? { column: 0, row: 0 }, false).join(' '))
        .join('L')}"
    />
  {/each}
  {#each map.cells as cell (cell.name)}<MapCellDrawing {cell} hexes={map.hexes} />{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }

  path {
    stroke: #8b744a;
    stroke-width: 0.05;
  }
</style>
