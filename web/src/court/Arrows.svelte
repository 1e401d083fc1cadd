<!-- Lines over the board: whom each enemy would go for, and the path and aim of the option on show. -->
<script lang="ts">
  import { settings } from "../kit/settings.svelte";
  import { useCourt } from "./court.svelte";
  import { centre, toward } from "./tiles";
  import type { EnemyForecast, Tile } from "./wire";
  import { blowsOf, targetsOf } from "./words";

  interface BoardArrow {
    kind: "attack" | "advance" | "plan";
    tiles: Tile[];
    unsure?: boolean;
  }

  const court = useCourt();
  const { plan, animator } = court;

  const path = $derived(plan.previewOf(plan.shown)?.path ?? []);

  /** Where a piece would be after the option on show. */
  function tileOf(id: string | undefined): Tile[] {
    const tile = (id === plan.member?.id && path.at(-1)) || court.piece(id)?.tile;
    return tile ? [tile] : [];
  }

  function arrowsFor(intent: EnemyForecast): BoardArrow[] {
    const [blows, targets] = [blowsOf(intent), targetsOf(intent)];
    const line = (to: string): Tile[] => [...tileOf(intent.enemy), ...tileOf(to)];
    if (blows.length > 0) {
      return blows.map((it) => ({ kind: "attack", tiles: line(it.figure), unsure: it.chance < 1 }));
    }
    return targets.map(([to, chance]) => ({
      kind: "advance",
      tiles: line(to),
      unsure: chance < 1,
    }));
  }

  const arrows = $derived.by(() => {
    const arrows = settings.current.threats ? plan.forecast.flatMap(arrowsFor) : [];
    arrows.push({ kind: "plan", tiles: path });
    const action = plan.shown?.action;
    if (action?.kind === "ability") {
      arrows.push({ kind: "plan", tiles: [...tileOf(action.source), ...tileOf(action.target)] });
    }
    const kind = court.piece(animator.actor)?.side === "party" ? "plan" : "attack";
    if (animator.target)
      arrows.push({ kind, tiles: [...tileOf(animator.actor), ...tileOf(animator.target)] });
    return arrows.filter(({ tiles }) => tiles.length > 1 && tiles[0] !== tiles.at(-1));
  });

  /** The shaft stops short of the pieces at both ends, and the head sits on its tip. */
  function shape(tiles: Tile[]): { shaft: string; head: string; lane: string } {
    const points = tiles.map(centre);
    const [first, second] = points;
    const [before, last] = points.slice(-2);
    if (!first || !second || !before || !last) return { shaft: "", head: "", lane: "" };
    // Between neighbours there is no gap to draw in, so it reaches over both.
    const isShort = Math.hypot(last.x - first.x, last.y - first.y) < 1.5;
    const end = toward(last, before, isShort ? 0.36 : 0.5);
    const shaft = [toward(first, second, isShort ? 0.18 : 0.5), ...points.slice(1, -1), end];
    const degrees = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
    // Each keeps to its right, so that two between the same tiles do not hide one another.
    const right = toward(
      { x: 0, y: 0 },
      { x: before.y - last.y, y: last.x - before.x },
      isShort ? 0.16 : 0.07,
    );
    return {
      lane: `translate(${right.x} ${right.y})`,
      shaft: shaft.map(({ x, y }) => `${x},${y}`).join(" "),
      head: `translate(${end.x} ${end.y}) rotate(${degrees})`,
    };
  }
</script>

<svg viewBox="0 0 8 8">
  {#each arrows as { kind, tiles, unsure }, index (index)}
    {const { shaft, head, lane } = $derived(shape(tiles))}
    <g class={[kind, { unsure }]} transform={lane}>
      <polyline class="edge" points={shaft} />
      <polyline points={shaft} />
      <path d="M0.2 0 -0.04 0.125V-0.125Z" transform={head} />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
  }

  .attack {
    color: #f0452a;
  }

  .advance {
    color: #f5e9d2;
    stroke-dasharray: 0.02 0.15;
  }

  .plan {
    color: #ffd65c;
  }

  .unsure {
    opacity: 0.65;
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.06;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .edge {
    stroke: #20100a;
    stroke-width: 0.1;
  }

  path {
    fill: currentColor;
    stroke: #20100a;
    stroke-width: 0.022;
    stroke-dasharray: none;
  }
</style>
