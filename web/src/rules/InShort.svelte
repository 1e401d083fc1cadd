<!-- The game in a few lines: what the model says of each of its scopes, in the order of play. -->
<script lang="ts">
  import type { Outline } from "../api/wire";
  import Part from "./Part.svelte";

  const { track }: { track: Outline[] } = $props();

  function explained(steps: Outline[]): Outline[] {
    return steps.flatMap((step) => [
      ...(step.gist ? [step] : []),
      ...explained([...step.steps, ...step.otherwise]),
    ]);
  }

  const scopes = $derived(explained(track));
</script>

{#if scopes.length > 0}
  <Part title="In short">
    <dl>
      {#each scopes as { path, title, gist } (path)}
        <dt>{title}</dt>
        <dd>{gist}</dd>
      {/each}
    </dl>
  </Part>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 10rem) minmax(0, 1fr);
    gap: 0.5rem 1rem;
  }

  dt {
    font-weight: 700;
  }

  @media (max-width: 600px) {
    dl {
      display: block;
    }

    dd {
      margin-bottom: 0.5rem;
    }
  }
</style>
