<script lang="ts">
  import type { Rulebook } from "../api/wire";
  import { curve, layOut, LINE } from "./diagram";

  const { rules }: { rules: Rulebook } = $props();

  const { width, height, boxes, arrows } = $derived(layOut(rules));
</script>

<p class="soft">
  Each box is a step, with its expression as the model has it. A frame holds the steps of a scope, a
  dashed box is a branch, and a green one waits for a player. A red one lists the endings that can
  cut its frame short.
</p>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="panel" role="region" aria-label="The diagram" tabindex="0">
  <svg
    viewBox="0 0 {width} {height}"
    style:max-width="{width}px"
    style:min-width="{width * 0.75}px"
  >
    <marker
      id="head"
      viewBox="0 0 8 8"
      refX="8"
      refY="4"
      markerWidth="6"
      markerHeight="6"
      orient="auto"
    >
      <path d="M0 0L8 4L0 8Z" />
    </marker>
    {#each boxes as { kind, lines, x, y, width, height }, nth (nth)}
      <g class={kind} transform="translate({x} {y - height / 2})">
        <rect x={-width / 2} {width} {height} rx="7" />
        {#each lines as { text, exact }, line (line)}
          <text class={{ exact }} y={18 + line * LINE}>{text}</text>
        {/each}
      </g>
    {/each}
    {#each arrows as { label, points, x, y }, nth (nth)}
      <path class="arrow" d={curve(points)} marker-end="url(#head)" />
      {#if label}<text class="label" {x} y={y + 4}>{label}</text>{/if}
    {/each}
  </svg>
</div>

<style>
  .panel {
    overflow-x: auto;
  }

  svg {
    display: block;
    width: 100%;
    margin: auto;
  }

  rect {
    fill: var(--panel-raised);
    stroke: var(--line);
  }

  .frame rect {
    fill: rgb(0 0 0 / 10%);
  }

  :is(.scope, .repeat, .each, .together) rect {
    stroke: var(--gold);
  }

  .branch rect {
    stroke: var(--ink-soft);
    stroke-dasharray: 5 3;
  }

  .decision rect {
    fill: #1f3323;
    stroke: var(--good);
  }

  .endings rect {
    fill: #3a1f1a;
    stroke: var(--danger);
  }

  text {
    fill: var(--ink);
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }

  .exact {
    fill: var(--ward);
    font: 12px var(--code);
  }

  .label {
    fill: var(--ink-soft);
    font-size: 13px;
    font-weight: 400;
  }

  .arrow {
    fill: none;
    stroke: var(--gold-deep);
    stroke-width: 1.4;
  }

  marker {
    fill: var(--gold-deep);
  }
</style>
