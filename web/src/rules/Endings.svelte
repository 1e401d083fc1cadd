<script lang="ts">
  import type { EndingText } from "../api/wire";
  import Ours from "./Ours.svelte";

  const { endings }: { endings: EndingText[] } = $props();

  /** The scopes that end, after the game itself. */
  const scopes = $derived([...new Set([null, ...endings.map(({ within }) => within)])]);
</script>

<ul>
  {#each scopes as scope (scope)}
    {#if scope}<li class="scope">How each {scope.toLowerCase()} ends</li>{/if}
    {#each endings.filter(({ within }) => within === scope) as { result, says, about, ours }, nth (nth)}
      <li class="ending">
        <strong class={result}>{result === "win" ? "Win" : "Loss"}</strong>
        <span>
          {says}
          {#if about}<span class="soft">· {about}</span>{/if}
          <Ours {ours} />
        </span>
      </li>
    {/each}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.3em;
  }

  .scope {
    font-weight: 700;
  }

  .ending + .scope {
    margin-top: 0.5em;
  }

  .ending {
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
