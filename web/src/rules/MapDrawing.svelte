<script lang="ts">
  import type { PrintedMap } from "../api/wire";
  import { centre, extent } from "../kit/cells";
  import { isPicture, pictureAddress } from "../kit/emblems.svelte";
  import MapCellDrawing from "./MapCellDrawing.svelte";

  interface Props {
    map: PrintedMap;
    name: string;
    /** It lies under the cells, if it is a picture and no emblem. */
    picture?: string | null;
    /** The part to draw, as x, y, width and height in cells, where it is not the whole. */
    part?: number[];
  }

  const { map, name, picture, part }: Props = $props();

  const notable = $derived(map.cells.filter(({ emblem }) => emblem));
</script>

<svg
  viewBox={(part ?? [0, 0, ...extent(map)]).join(" ")}
  role="img"
  aria-label="The map of {name}. {notable.map((it) => `${it.name}: ${it.text}.`).join(' ')}"
>
  {#if isPicture(picture)}
    {const [width, height] = $derived(extent(map))}
    <image href={pictureAddress(picture)} {width} {height} preserveAspectRatio="xMidYMid slice" />
  {/if}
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

  svg:has(image) :global(.ground) {
    fill-opacity: 0.6;
  }

  path {
    stroke: #8b744a;
    stroke-width: 0.05;
  }
</style>
