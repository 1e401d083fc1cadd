<!-- An icon from the game-icons set, one em square, in the colour of the text; or a picture in its place. -->
<script lang="ts">
  import { isPicture, outline, pictureAddress } from "./emblems.svelte";

  const { name }: { name: string } = $props();
</script>

{#if isPicture(name)}
  <svg class="photo" aria-hidden="true">
    <image
      href={pictureAddress(name)}
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMid slice"
    />
  </svg>
{:else}
  <svg viewBox="0 0 512 512" aria-hidden="true"><path d={outline(name)} /></svg>
{/if}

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

  .photo {
    overflow: hidden;
    border-radius: var(--picture-corner, 14%);
  }

  /* A picture fills a box that is meant for one. */
  :global([data-art]) > .photo {
    width: 100cqw;
    height: 100cqh;
    border-radius: 0;
  }
</style>
