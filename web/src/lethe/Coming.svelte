<!-- Between the two sides: the damage that the enemies' answer will bring, as the plan stands. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { useLethe } from "./lethe.svelte";
  import { comingWords } from "./words";

  const lethe = useLethe();

  const words = $derived(comingWords(lethe));
</script>

<p class="coming">
  {#if words}<Emblem name="crossed-swords" /><span>{words}</span>{/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
    min-height: 1.6rem;
    color: #ffb9a8;
    font-weight: 700;
    line-height: 1;
  }

  :global(.narrow) p {
    min-height: 1.25rem;
    font-size: 0.8rem;
  }
</style>
