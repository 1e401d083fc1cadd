<script lang="ts">
  import type { LabChart } from "../api/wire";
  import { draw } from "./plots";

  const { chart, title }: { chart: LabChart; title: string } = $props();

  let width = $state(0);

  function show(holder: HTMLElement): void {
    if (width > 0) holder.replaceChildren(draw(chart, Math.min(width, 900)));
  }
</script>

<div
  role="img"
  aria-label="Chart: {title}. The table below has its numbers."
  bind:clientWidth={width}
>
  <div aria-hidden="true" {@attach show}></div>
</div>

<style>
  div :global(figure) {
    margin: 0;
  }

  div :global(svg) {
    --plot-background: var(--well);
  }

  div :global(text) {
    font-variant-numeric: lining-nums;
  }
</style>
