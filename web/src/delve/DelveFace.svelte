<script lang="ts">
  import Card from "../kit/Card.svelte";
  import type { FaceProps } from "../shell/faces";
  import AbilityCard from "./AbilityCard.svelte";
  import type { DelveCatalog } from "./wire";

  const { game, item, children }: FaceProps = $props();

  const card = $derived((game.catalog as DelveCatalog).abilities[item.id]);
</script>

{#if card && item.section === "cards"}
  <Card>
    <AbilityCard
      {game}
      id={item.id}
      foot={[...item.lines.slice(2), item.subtitle.replace(/ · [^·]*$/, "")]}
    />
  </Card>
{:else}
  {@render children()}
{/if}
