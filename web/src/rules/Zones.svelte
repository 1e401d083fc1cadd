<script lang="ts">
  import type { ZoneInfo } from "../api/wire";
  import Ours from "./Ours.svelte";

  const { zones }: { zones: ZoneInfo[] } = $props();
</script>

<ul>
  {#each zones as { id, name, traits, about, ours } (id)}
    <li class="panel">
      <p><strong>{name}</strong> <Ours {ours} /></p>
      <p class="soft">{traits.join(" · ")}</p>
      <p>{about}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14em, 100%), 1fr));
    gap: 0.5em;
  }

  li {
    padding: 0.4em 0.7em;
    break-inside: avoid;
  }
</style>
