<!-- A key to the emblems of a table. -->
<script lang="ts">
  import Emblem from "./Emblem.svelte";

  const { entries }: { entries: [emblem: string, meaning: string][] } = $props();
</script>

<ul>
  {#each entries as [emblem, meaning] (emblem)}
    <li><span><Emblem name={emblem} /></span> {meaning}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.2rem 0.8rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  span {
    color: var(--gold);
    font-size: 1.25rem;
  }
</style>
