<script lang="ts">
  import type { FaceProps } from "../shell/faces";
  import { Box } from "./box";
  import PrintedCard from "./PrintedCard.svelte";

  const { game, item, children }: FaceProps = $props();
</script>

{#if item.section === "cards"}
  <PrintedCard card={new Box(game).card(item.id)} />
{:else}
  {@render children()}
{/if}
