<!-- Starting a game of one's own, from a small one that works. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import Dialog from "../kit/Dialog.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import { route } from "../kit/route.svelte";

  const STARTERS = [
    ["cards", "Cards", "poker-hand", "A deck, hidden hands and a pile to build."],
    ["dice", "Dice", "rolling-dices", "Dice with faces of your own, to keep or roll again."],
    ["map", "A map", "treasure-map", "Places, pawns and a fire that spreads."],
  ] as const;
  const texts = import.meta.glob<string>("../starters/*.yaml", {
    query: "?raw",
    import: "default",
  });

  let isOpen = $state(false);
  let isStarting = $state(false);
  let problem = $state("");

  async function start(id: string): Promise<void> {
    isStarting = true;
    try {
      const text = (await texts[`../starters/${id}.yaml`]?.()) ?? "";
      route.go("edit", (await api.upload(new Blob([text]))).id);
    } catch (error) {
      [problem, isStarting] = [explain(error), false];
    }
  }
</script>

<button class="button" onclick={() => (isOpen = true)}>New game</button>

{#if isOpen}
  <Dialog title="New game" onclose={() => (isOpen = false)}>
    <p class="soft">Each is a few dozen lines that play at once. Change them into your own.</p>
    {#each STARTERS as [id, name, emblem, about] (id)}
      <button class="button starter" disabled={isStarting} onclick={() => start(id)}>
        <span class="emblem"><Emblem name={emblem} /></span>
        <span><strong>{name}</strong> <span class="soft">{about}</span></span>
      </button>
    {/each}
    {#if problem}<p role="alert">{problem}</p>{/if}
    {#snippet actions()}
      <button class="button" onclick={() => (isOpen = false)}>Close</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .starter {
    justify-content: start;
    gap: 0.8rem;
    padding: 0.6rem 0.8rem;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .emblem {
    color: var(--gold);
    font-size: 2.4rem;
  }

  strong {
    display: block;
    font-size: 1.15rem;
  }
</style>
