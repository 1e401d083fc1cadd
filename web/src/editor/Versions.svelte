<script lang="ts">
  import { api, explain } from "../api/client";
  import Dialog from "../kit/Dialog.svelte";
  import { route } from "../kit/route.svelte";
  import type { DraftEditor } from "./draftEditor.svelte";

  const { draft }: { draft: DraftEditor } = $props();

  const { id, versions } = $derived(draft.saved);
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  let deleting = $state(false);

  async function remove(): Promise<void> {
    deleting = false;
    try {
      await api.removeCopy(id);
      draft.abandon();
      route.go();
    } catch (error) {
      draft.notice = explain(error);
    }
  }
</script>

<p class="soft">
  Each minute of editing is kept as a version. Restoring one makes it the latest, and loses none.
</p>
<ol>
  {#each versions as { number, saved, playable }, nth (number)}
    <li>
      <span>
        <strong>Version {number}</strong>
        <span class="soft">{when.format(1000 * saved)}{playable ? "" : " · has errors"}</span>
      </span>
      {#if nth > 0}
        <button
          class="button"
          aria-label="Restore version {number}"
          onclick={() => draft.change({ restore: number })}
        >
          Restore
        </button>
      {/if}
    </li>
  {/each}
</ol>
<p class="soft">The command knows this copy by its id: <code>undercroft sim {id}</code></p>
<button class="button" onclick={() => (deleting = true)}>Delete this copy</button>

{#if deleting}
  <Dialog title="Delete this copy?" onclose={() => (deleting = false)}>
    <p>All of its versions go for good. Games that were started from it stay.</p>
    {#snippet actions()}
      <button class="button" onclick={remove}>Delete</button>
      <button class="button primary" onclick={() => (deleting = false)}>Keep it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 3rem;
  }

  code {
    font: 0.85rem var(--code);
  }
</style>
