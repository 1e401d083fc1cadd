<!-- The copies that have no box on the front page. A press brings one out. -->
<script lang="ts">
  import type { CopyEntry } from "../api/wire";

  const { copies, onpick }: { copies: CopyEntry[]; onpick: (id: string) => void } = $props();

  const MOST_SHOWN = 24;

  let sought = $state("");
  const found = $derived(
    copies.filter(({ id, name }) => `${name} ${id}`.toLowerCase().includes(sought.toLowerCase())),
  );
</script>

{#if copies.length > 0}
  <section>
    <h2 class="heading">Your other copies</h2>
    {#if copies.length > MOST_SHOWN}
      <label>
        Find among {copies.length} <input class="field" type="search" bind:value={sought} />
      </label>
    {/if}
    <ul>
      {#each found.slice(0, MOST_SHOWN) as { id, name } (id)}
        <li>
          <button class="button" onclick={() => onpick(id)}>
            <span class="clipped">{name}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin-top: 0.5rem;
  }

  button,
  label {
    max-width: 18rem;
  }
</style>
