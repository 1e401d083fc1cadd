<!-- How the copy's rules differ from the original's, and what an upgrade would do to them. -->
<script lang="ts">
  import Differences from "../rules/Differences.svelte";
  import type { DraftEditor } from "./draftEditor.svelte";

  const { draft }: { draft: DraftEditor } = $props();

  const { upgrade, book } = $derived(draft.saved);
</script>

{#if upgrade}
  <h2 class="heading">What this copy extends has changed</h2>
  <p>It goes on using the text that it kept, until you accept the new one.</p>
  {#if upgrade.errors.length > 0}
    <p>It would then have errors to mend: {upgrade.errors.join("; ")}.</p>
  {:else if upgrade.differences.length > 0}
    <Differences differences={upgrade.differences} />
  {:else}
    <p class="soft">Its rules would read the same.</p>
  {/if}
  <button class="button" onclick={() => draft.change("upgrade")}>Accept the upgrade</button>
{/if}

{#if book?.original}
  <h2 class="heading">Compared with {book.original.name}</h2>
  <Differences differences={book.original.differences} />
  {#if book.original.differences.length === 0}<p class="soft">Its rules are the same.</p>{/if}
{:else if book}
  <p class="soft">
    This game is your own, so it has no original to differ from. Versions has its past.
  </p>
{:else}
  <p class="soft">There is nothing to compare until the model has no errors.</p>
{/if}
