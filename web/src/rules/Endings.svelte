<script lang="ts">
  import type { EndingSheet } from "../api/wire";
  import Ours from "./Ours.svelte";

  const { endings }: { endings: EndingSheet[] } = $props();
</script>

<ul>
  {#each endings as { result, says, within, about, ours }, nth (nth)}
    <li>
      <strong class={result}>{result === "win" ? "Win" : "Loss"}</strong>
      <span>
        {says}
        {#if within}<span class="soft">· within the {within.toLowerCase()}</span>{/if}
        {#if about}<span class="soft">· {about}</span>{/if}
        <Ours {ours} />
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.3em;
  }

  li {
    display: grid;
    grid-template-columns: 2.8em minmax(0, 1fr);
  }

  .win {
    color: var(--good);
  }

  .loss {
    color: var(--danger);
  }
</style>
