<!-- A piece in ivory or ebony, one em square. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import type { Figure } from "./court.svelte";

  const { piece }: { piece: Figure } = $props();
</script>

<span class={[piece.side, { down: piece.hp === 0 }]}>
  <Emblem name={piece.label.emblem ?? "chess-pawn"} />
</span>

<style>
  span {
    display: block;
    filter: drop-shadow(0.02em 0.045em 0.025em rgb(0 0 0 / 60%));
    transition: all calc(4 * var(--beat));
  }

  .party {
    --emblem-fill: url(#ivory);
    --emblem-edge: #2a1c10;
    --emblem-edge-width: 34;
  }

  .enemy {
    --emblem-fill: url(#ebony);
    --emblem-edge: #d8c7a6;
    --emblem-edge-width: 20;
  }

  .down {
    opacity: 0.6;
    transform: rotate(-82deg) scale(0.85);
  }
</style>
