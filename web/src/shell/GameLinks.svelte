<!-- What can be done with a game besides playing it. -->
<script lang="ts">
  import { api } from "../api/client";
  import type { GameEntry } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { route } from "../kit/route.svelte";

  const { entry, onerror }: { entry: GameEntry; onerror: (error: unknown) => void } = $props();

  const name = $derived(entry.game.name);
  let copying = false;

  function copy(expansion: boolean): void {
    if (copying) return;
    copying = true;
    void api
      .copy({ game: entry.key, expansion })
      .then(({ id }) => route.go("edit", id), onerror)
      .finally(() => (copying = false));
  }
</script>

<div class="links">
  <a class="button quiet" href={route.linkTo("rules", entry.key)} aria-label="Rules of {name}">
    <Emblem name="open-book" /> Rules
  </a>
  <a
    class="button quiet"
    href={route.linkTo("rules", entry.key, "print")}
    aria-label="Print {name}"
  >
    <Emblem name="scissors" /> Print
  </a>
  <a class="button quiet" href={route.linkTo("lab", entry.key)} aria-label="Lab for {name}">
    <Emblem name="erlenmeyer" /> Lab
  </a>
  {#if entry.is_copy}
    <a class="button quiet" href={route.linkTo("edit", entry.key)} aria-label="Edit {name}">
      <Emblem name="quill-ink" /> Edit
    </a>
  {:else}
    <button
      type="button"
      class="button quiet"
      aria-label="Edit a copy of {name}"
      onclick={() => copy(false)}
    >
      <Emblem name="quill-ink" /> Edit a copy
    </button>
  {/if}
  {#if !entry.path}
    <button
      type="button"
      class="button quiet"
      aria-label="Make an expansion for {name}"
      onclick={() => copy(true)}
    >
      <Emblem name="puzzle" /> Make an expansion
    </button>
  {/if}
</div>

<style>
  .links {
    display: flex;
    flex-wrap: wrap;
    margin: 0 -0.6rem -0.9rem;
  }

  .button {
    padding: 0 0.6rem;
    font-weight: 400;
  }
</style>
