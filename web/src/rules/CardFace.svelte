<!-- Any card of the box, `--card` to the inch. A family draws those that its table draws too. -->
<script lang="ts">
  import type { Component, GameInfo } from "../api/wire";
  import { faces } from "../shell/faces";
  import { fit } from "./fit";
  import TextCard from "./TextCard.svelte";

  const { game, item }: { game: GameInfo; item: Component } = $props();

  const Family = $derived(faces[game.ruleset]);
</script>

{#key JSON.stringify(item)}
  <div class="face" data-card={item.id} {@attach fit}>
    {#if Family}
      <Family {game} {item}><TextCard {item} /></Family>
    {:else}
      <TextCard {item} />
    {/if}
  </div>
{/key}

<style>
  .face {
    --beat: 0ms;
    width: 2.5em;
    font-size: var(--card, 76px);
  }
</style>
