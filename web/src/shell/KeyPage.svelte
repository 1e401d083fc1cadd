<!-- Where a host or seat link leads. Its key is tried before it takes the place of one that works. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { api, failedAs } from "../api/client";
  import { keys } from "../api/keys";
  import { route } from "../kit/route.svelte";
  import Unopened from "./Unopened.svelte";

  /** With no table, it is the host's. */
  const { key, table }: { key: string; table?: string } = $props();

  function enter(): void {
    if (table) keys.keepSeat(table, key);
    else keys.keepHost(key);
    route.replace(...(table ? ["table", table] : [""]));
  }

  /** True if the host has opened a guest's link, and must say what was meant. */
  async function arrive(): Promise<boolean> {
    await api.tryKey(key, table);
    if (table && (await api.isHost())) return true;
    enter();
    return false;
  }
</script>

{#await untrack(arrive) then isInDoubt}
  {#if isInDoubt && table}
    <main class="panel">
      <h1>A guest's seat link</h1>
      <p>
        This browser is the host's. The link is for your guest to open, on a device of their own.
      </p>
      <a
        class="button primary"
        href={route.linkTo("table", table)}
        onclick={() => keys.dropSeat(table)}
      >
        Stay the host
      </a>
      <button class="button" onclick={enter}>Play as that guest</button>
    </main>
  {/if}
{:catch error}
  <Unopened
    what="link"
    error={failedAs(error, "forbidden")
      ? "it is incomplete, or has been replaced by a newer one"
      : error}
  />
{/await}

<style>
  main {
    display: grid;
    gap: 0.8rem;
    width: min(26rem, 100% - 2rem);
    margin: 15dvh auto 0;
    padding: 1.2rem;
  }

  h1 {
    color: var(--gold);
    font-size: 1.4rem;
  }
</style>
