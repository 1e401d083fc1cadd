<!-- All that lies over the floor: paths, figures, the drawn modifier and rising numbers. -->
<script lang="ts">
  import Card from "../kit/Card.svelte";
  import Float from "../kit/Float.svelte";
  import { useDelve } from "./delve.svelte";
  import { centre, over } from "./hexes";
  import Token from "./Token.svelte";
  import type { Hex } from "./wire";

  const { width, height }: { width: number; height: number } = $props();

  const delve = useDelve();
  const { plan, animator } = delve;

  const path = $derived(plan.preview?.path ?? []);

  /** Where a figure would be after the move on show. */
  function hexOf(id: string | null | undefined): Hex[] {
    const hex = (id === delve.board.turn?.hero && path.at(-1)) || delve.figure(id)?.hex;
    return hex ? [hex] : [];
  }

  const lines = $derived([
    ...plan.forecast.flatMap(({ monster, path, effects }) => {
      const from = path.length > 0 ? path.slice(-1) : hexOf(monster);
      const blows = effects.filter(({ kind }) => kind === "damage");
      return [
        { kind: "walk", hexes: path },
        ...blows.map(({ figure }) => ({ kind: "blow", hexes: [...from, ...hexOf(figure)] })),
      ];
    }),
    {
      kind: "blow",
      hexes: animator.target ? [...hexOf(animator.actor), ...hexOf(animator.target)] : [],
    },
    { kind: "plan", hexes: path },
  ]);

  function points(hexes: Hex[]): string {
    return hexes
      .map(centre)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  }
</script>

<div class="overlay" aria-hidden="true">
  <svg viewBox="0 0 {width} {height}">
    {#each lines as { kind, hexes }, index (index)}
      {const end = $derived(hexes.at(-1))}
      {#if end && hexes.length > 1}
        <polyline class={kind} points={points(hexes)} />
        {#if kind !== "blow"}<circle
            class={kind}
            cx={centre(end).x}
            cy={centre(end).y}
            r="0.13"
          />{/if}
      {/if}
    {/each}
  </svg>
  {#each delve.figures as figure (figure.id)}<Token {figure} />{/each}
  {#each hexOf(animator.actor) as hex (hex)}
    {#key animator.modifier}
      {#if animator.modifier}
        <div class="at" style:translate={over(hex)}>
          <span class="modifier">
            <Card flips><strong>{delve.card(animator.modifier.card).name}</strong></Card>
          </span>
        </div>
      {/if}
    {/key}
  {/each}
  {#each animator.floats.shown as float (float)}
    <div class="at" style:translate={over(float.at)}>
      <Float text={float.text} tone={float.tone} />
    </div>
  {/each}
</div>

<style>
  .overlay,
  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .overlay {
    background: radial-gradient(ellipse closest-side, rgb(255 140 50 / 8%), transparent);
  }

  polyline,
  circle {
    fill: none;
    stroke: #ffdc7a;
    stroke-width: 0.06;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .walk {
    stroke: #ffb59e;
  }

  polyline.walk {
    stroke-dasharray: 0.01 0.14;
  }

  .blow {
    stroke: #ff4d2e;
    stroke-width: 0.08;
  }

  .at {
    position: absolute;
    display: grid;
    place-content: center;
    width: 0;
    height: 0;
  }

  .modifier {
    font-size: 0.27em;
    translate: 0 -2.9em;
  }
</style>
