<!-- An icon from the game-icons set, one em square, in the colour of the text. -->
<script lang="ts">
  import { outline } from "./emblems.svelte";

  const { name }: { name: string } = $props();
</script>

<svg viewBox="0 0 512 512" aria-hidden="true"><path d={outline(name)} /></svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    overflow: visible;
    fill: var(--emblem-fill, currentColor);
    stroke: var(--emblem-edge, none);
    stroke-width: var(--emblem-edge-width, 30);
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
