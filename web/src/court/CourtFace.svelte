<script lang="ts">
  import type { FaceProps } from "../shell/faces";
  import PlayingCard from "./PlayingCard.svelte";

  const { game, item, children }: FaceProps = $props();
</script>

{#if item.deck && item.lines.length === 1}
  <span class="spoken">{item.name} of {item.subtitle}. {item.lines[0]}</span>
  <PlayingCard {game} card={item.id} deck={item.deck} />
{:else}
  {@render children()}
{/if}
