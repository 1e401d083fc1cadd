<!-- Opening a model's file as a new copy or a replay as a table, and the copies that cannot be played yet. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import type { CopyEntry } from "../api/wire";
  import { route } from "../kit/route.svelte";

  const { drafts }: { drafts: CopyEntry[] } = $props();

  let picker = $state<HTMLInputElement>();
  let problem = $state("");

  /** Whatever its name: it is packed with gzip, or else begins with its heading. */
  async function isReplay(file: File): Promise<boolean> {
    const start = await file.slice(0, 40).text();
    return start.startsWith("\x1f") || start.includes('{"undercroft_replay"');
  }

  async function upload({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = currentTarget.files?.[0];
    if (!file) return;
    try {
      if (await isReplay(file)) route.go("table", (await api.import(file)).id, "replay");
      else route.go("edit", (await api.upload(file)).id);
    } catch (error) {
      problem = `${file.name} will not open. ${explain(error)}`;
      currentTarget.value = "";
    }
  }
</script>

<div class="upload">
  {#each drafts.slice(0, 24) as { id, name } (id)}
    <a class="button" href={route.linkTo("edit", id)}>Mend the draft {name}</a>
  {/each}
  <button class="button" onclick={() => picker?.click()}>
    Open a game or a replay from a file
  </button>
  <input type="file" hidden bind:this={picker} onchange={upload} />
  {#if problem}<p role="alert">{problem}</p>{/if}
</div>

<style>
  .upload {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
  }

  p {
    flex-basis: 100%;
    text-align: center;
  }
</style>
