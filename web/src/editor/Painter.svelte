<!-- Painting a map's cells by pressing or dragging. It has a spare row and column, to grow into. -->
<script lang="ts">
  import type { MapCell, PrintedMap, MapSymbol } from "../api/wire";
  import { arrowKeys } from "../kit/arrowKeys";
  import Emblem from "../kit/Emblem.svelte";
  import { centre, extent } from "../kit/cells";
  import MapDrawing from "../rules/MapDrawing.svelte";
  import { painted, rowsOf } from "./painting";

  interface Props {
    /** As it is typed now, which may be ahead of `printed`. */
    map: string;
    printed: PrintedMap;
    onpaint: (map: string) => void;
  }

  const { map, printed, onpaint }: Props = $props();

  type PaintCell = Omit<MapCell, "terrain"> & Partial<MapSymbol>;

  let chosen = $state<string>();
  let isStroking = false;
  let focused = $state("A1");

  const { legend, hexes } = $derived(printed);
  const brush = $derived(legend.find(({ symbol }) => symbol === chosen) ?? legend[1]);
  const spots = $derived.by(() => {
    const rows = rowsOf(map);
    const width = Math.min(26, Math.max(0, ...rows.map(({ length }) => length)) + 1);
    return [...rows.slice(0, 26), []].flatMap((symbols, row) =>
      Array.from({ length: width }, (_, column): PaintCell => {
        const symbol = symbols[column] ?? legend[0]?.symbol;
        const meaning = legend.find((it) => it.symbol === symbol);
        const name = `${String.fromCharCode(65 + column)}${row + 1}`;
        return { name, column, row, emblem: null, text: `Unknown: ${symbol}`, ...meaning };
      }),
    );
  });
  const cells = $derived(spots.filter((spot): spot is PaintCell & MapCell => !!spot.terrain));
  const [width, height] = $derived(extent({ hexes, cells: spots }));

  function paint(spot: PaintCell): void {
    focused = spot.name;
    if (brush && brush.symbol !== spot.symbol)
      onpaint(painted(map, [spot.column, spot.row], brush, legend));
  }

  /** A stroke never grows the map, since that would move its cells under the pointer. */
  function drag(event: PointerEvent, spot: PaintCell): void {
    isStroking ||= event.type === "pointerdown" && event.pointerType === "mouse";
    if (isStroking && event.buttons === 1 && rowsOf(map)[spot.row]?.[spot.column]) paint(spot);
  }
</script>

<svelte:window onpointerup={() => (isStroking = false)} />

<div class="brushes" role="group" aria-label="Brush">
  {#each legend as { symbol, text, emblem } (symbol)}
    <button
      class="button"
      aria-pressed={brush?.symbol === symbol}
      onclick={() => (chosen = symbol)}
    >
      {#if emblem}<Emblem name={emblem} />{/if}{text}
    </button>
  {/each}
</div>

<div class="canvas" role="group" aria-label="The map" {@attach arrowKeys}>
  <MapDrawing map={{ ...printed, cells }} name="this scenario" part={[0, 0, width, height]} />
  {#each spots as spot (spot.name)}
    {const [x, y] = $derived(centre(spot, hexes))}
    <button
      class={{ empty: !spot.terrain }}
      style="left: {(100 * x) / width}%; top: {(100 * y) / height}%; width: {80 / width}%"
      aria-label="{spot.name}: {spot.text}"
      title="{spot.name}: {spot.text}"
      tabindex={spot.name === focused ? 0 : -1}
      onpointerdown={(event) => drag(event, spot)}
      onpointerenter={(event) => drag(event, spot)}
      onclick={() => paint(spot)}
    ></button>
  {/each}
</div>

<style>
  .brushes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  .brushes .button {
    min-height: 2rem;
    padding: 0 0.5rem;
    font-weight: 400;
  }

  [aria-pressed="true"] {
    color: var(--gold);
    box-shadow: 0 0 0 2px var(--gold);
  }

  .canvas {
    position: relative;
  }

  .canvas button {
    position: absolute;
    border-radius: 50%;
    aspect-ratio: 1;
    cursor: crosshair;
    translate: -50% -50%;
  }

  .empty {
    box-shadow: 0 0 0 1px var(--line) inset;
  }

  .canvas button:hover {
    box-shadow: 0 0 0 2px var(--gold-deep) inset;
  }
</style>
