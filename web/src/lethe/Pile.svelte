<!-- A bag, a heap or a deck, as a count. It opens to its contents. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import { inspectOnPress, type Details } from "../kit/inspection.svelte";
  import { useLethe } from "./lethe.svelte";
  import { pileDetails } from "./details";

  interface Props {
    zone: string;
    seat?: number | null;
    emblem: string;
    caption: string;
  }

  const { zone, seat = null, emblem, caption }: Props = $props();

  const lethe = useLethe();

  const count = $derived(lethe.cardsIn(zone, seat).length);
  const read = (): Details => pileDetails(lethe, zone, seat);
</script>

<button
  class={{ empty: count === 0 }}
  aria-label="{labelOf(lethe.box.game.zones, zone).name}: {count}"
  {@attach inspectOnPress(read)}
>
  <span class="emblem"><Emblem name={emblem} /></span>
  <span class="count"><span class="soft">{caption}</span> <strong>{count}</strong></span>
</button>

<style>
  button {
    display: grid;
    justify-items: center;
    min-width: 44px;
    cursor: help;
  }

  .emblem {
    color: #b9a571;
    font-size: var(--pile, 2.2rem);
    filter: drop-shadow(0 0.08em 0.06em #000);
  }

  .empty .emblem {
    opacity: 0.35;
  }

  .count {
    font-size: min(0.85rem, 0.72 * var(--pile, 2.2rem));
    white-space: nowrap;
  }
</style>
