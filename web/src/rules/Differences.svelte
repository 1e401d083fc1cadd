<script lang="ts">
  import type { Difference } from "../api/wire";

  const { differences }: { differences: Difference[] } = $props();
</script>

<ul>
  {#each differences as { subject, before, after }, nth (nth)}
    <li>
      <strong>{subject}</strong>
      {#if before !== null}
        <p>
          <span class="was">{after === null ? "Gone" : "Was"}</span><span class="soft">
            {before}
          </span>
        </p>
      {/if}
      {#if after !== null}
        <p><span class="now">{before === null ? "New" : "Now"}</span><span>{after}</span></p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li + li {
    margin-top: 0.6em;
  }

  li {
    break-inside: avoid;
  }

  p {
    display: grid;
    grid-template-columns: 2.8em minmax(0, 1fr);
  }

  .was {
    color: var(--danger);
  }

  .now {
    color: var(--good);
  }
</style>
