<script lang="ts">
  import type { FaceProps } from "../shell/faces";
  import Face from "./Face.svelte";
  import type { TabletopCatalog } from "./wire";

  const { game, item, children }: FaceProps = $props();
</script>

{#if (game.catalog as TabletopCatalog).cards[item.id]?.sides === 0}
  <Face {game} card={item.id} />
{:else}
  {@render children()}
{/if}
